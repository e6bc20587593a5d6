--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: refuse_event_change(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_event_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN RAISE EXCEPTION 'events are append-only'; END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: alembic_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: bot_runs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.bot_runs (
    session_id text NOT NULL,
    owner text,
    token_id text,
    policy text NOT NULL,
    pace double precision NOT NULL,
    status text NOT NULL,
    from_version integer NOT NULL,
    from_command integer NOT NULL,
    lease text NOT NULL,
    lease_until bigint NOT NULL
);


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    session_id text NOT NULL,
    seq integer NOT NULL,
    command integer NOT NULL,
    actor text NOT NULL,
    "time" bigint NOT NULL,
    type text NOT NULL,
    version integer NOT NULL,
    data text NOT NULL
);


--
-- Name: keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.keys (
    id text NOT NULL,
    name text NOT NULL,
    live_name text,
    hash text NOT NULL,
    created bigint NOT NULL,
    revoked bigint
);


--
-- Name: receipts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.receipts (
    key text NOT NULL,
    fingerprint text NOT NULL,
    session_id text NOT NULL,
    after integer NOT NULL,
    version integer NOT NULL,
    details text NOT NULL
);


--
-- Name: sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sessions (
    id text NOT NULL,
    game text NOT NULL,
    seed text NOT NULL,
    dice text NOT NULL,
    owner text,
    root_id text NOT NULL,
    parent_id text,
    fork_at integer NOT NULL,
    created bigint NOT NULL,
    title text NOT NULL,
    visibility text NOT NULL,
    archived boolean NOT NULL,
    version integer NOT NULL,
    updated bigint NOT NULL,
    ending text
);


--
-- Name: tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tokens (
    id text NOT NULL,
    session_id text NOT NULL,
    role text NOT NULL,
    hash text NOT NULL,
    issuer text,
    created bigint NOT NULL,
    expires bigint,
    revoked bigint
);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.alembic_version (version_num) FROM stdin;
0001
\.


--
-- Data for Name: bot_runs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.bot_runs (session_id, owner, token_id, policy, pace, status, from_version, from_command, lease, lease_until) FROM stdin;
066377cd8a16e795c06ca8c0fbf4	066377cd7b9340c96c779dfcfaad	\N	shrewd	0	finished	6	0	9de5ce6597806dba2120016f2d97f2bbc18415a99cc55c40961a077e5ce76803	1798216066395
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (session_id, seq, command, actor, "time", type, version, data) FROM stdin;
066377cd7c10312897d3028cc872	1	0	player	1798216059981	session_started	1	{"game":"blank-slate","rules_version":1,"seed":"golden","dice_mode":"manual","options":{"reserve":7,"outcome_prices":{"survive":1,"goal":3,"enemy":3},"names":{"amnesia":"Amnesia","seize_fate":"Seize Fate","missing_piece":"Missing Pieces"}}}
066377cd7c10312897d3028cc872	2	0	player	1798216059981	scene_started	1	{"scene":1,"duress":false}
066377cd7c10312897d3028cc872	3	0	player	1798216059981	table_rolled	1	{"dice":[5,1],"rolled_by":"server","table":"location","title":"Locations","result":"a sterile lab","use":"story","for_rule":"B1"}
066377cd7c10312897d3028cc872	4	0	player	1798216059981	table_rolled	1	{"dice":[2,6],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"despair","use":"story","for_rule":"B1"}
066377cd7c10312897d3028cc872	5	0	player	1798216059981	table_rolled	1	{"dice":[5,5],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"mistake","use":"story","for_rule":"B1"}
066377cd7c10312897d3028cc872	6	0	player	1798216059981	table_rolled	1	{"dice":[4,1],"rolled_by":"server","table":"action","title":"Action","result":"confront","use":"story","for_rule":"B1"}
066377cd7c10312897d3028cc872	7	1	player	1798216059991	hero_woke	1	{"starting_trait":null}
066377cd7c10312897d3028cc872	8	1	player	1798216059991	table_rolled	1	{"dice":[4],"rolled_by":"server","table":"starting_trait","title":"Starting Traits","result":"deadly","use":"sheet","for_rule":"B1"}
066377cd7c10312897d3028cc872	9	1	player	1798216059991	trait_changed	1	{"trait":"deadly","kind":"positive","was":0,"value":3,"cause":"waking"}
066377cd7c10312897d3028cc872	10	1	player	1798216059991	table_rolled	1	{"dice":[5,5],"rolled_by":"server","table":"interrupt","title":"Interrupt","result":"betrayal","use":"story","for_rule":"B1"}
066377cd7c10312897d3028cc872	11	1	player	1798216059991	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"oddity_a","title":"Oddity, part A","result":"unexpected","use":"story","for_rule":"B1"}
066377cd7c10312897d3028cc872	12	1	player	1798216059991	table_rolled	1	{"dice":[6,6],"rolled_by":"server","table":"oddity_b","title":"Oddity, part B","result":"emotion","use":"story","for_rule":"B1"}
066377cd7c10312897d3028cc872	13	2	player	1798216059998	story_narrated	1	{"text":"Time passes."}
066377cd7c10312897d3028cc872	14	3	player	1798216060005	pool_declared	1	{"question":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","spend":{"trait":"deadly","dice":1},"reserve":4,"size":6,"against":[],"penalty":0}
066377cd7c10312897d3028cc872	15	3	player	1798216060005	trait_changed	1	{"trait":"deadly","kind":"positive","was":3,"value":2,"cause":"spent"}
066377cd7c10312897d3028cc872	16	3	player	1798216060005	reserve_changed	1	{"was":7,"value":3,"cause":"spent"}
066377cd7c10312897d3028cc872	17	4	player	1798216060010	pool_rolled	1	{"dice":[4,6,6,5,6,2],"rolled_by":"player","reduced":[4,6,6,5,6,2]}
066377cd7c10312897d3028cc872	18	5	player	1798216060017	question_answered	1	{"die":6,"result":"yes","reading":"yes","kind":"positive"}
066377cd7c10312897d3028cc872	19	6	player	1798216060031	trait_requested	1	{"kind":"positive"}
066377cd7c10312897d3028cc872	20	6	player	1798216060031	table_rolled	1	{"dice":[4,4],"rolled_by":"server","table":"positive_trait","title":"Positive Traits","result":"seductive","use":"sheet","for_rule":"B10"}
066377cd7c10312897d3028cc872	21	6	player	1798216060031	die_placed	1	{"die":6,"trait":"seductive","kind":"positive"}
066377cd7c10312897d3028cc872	22	6	player	1798216060031	trait_changed	1	{"trait":"seductive","kind":"positive","was":0,"value":1,"cause":"die"}
066377cd7c10312897d3028cc872	23	7	player	1798216060037	result_overridden	1	{"result_seq":6,"table":"action","title":"Action","result":"something else","current":true}
066377cd7c10312897d3028cc872	24	8	player	1798216060043	die_placed	1	{"die":6,"trait":"deadly","kind":"positive"}
066377cd7c10312897d3028cc872	25	8	player	1798216060043	trait_changed	1	{"trait":"deadly","kind":"positive","was":2,"value":3,"cause":"die"}
066377cd7c10312897d3028cc872	26	9	player	1798216060049	result_overridden	1	{"result_seq":4,"table":"scene_keyword","title":"Keywords for Setting Scenes","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":false}
066377cd7c10312897d3028cc872	27	10	player	1798216060054	trait_requested	1	{"kind":"positive"}
066377cd7c10312897d3028cc872	28	10	player	1798216060054	table_rolled	1	{"dice":[5,2],"rolled_by":"server","table":"positive_trait","title":"Positive Traits","result":"secret ally","use":"sheet","for_rule":"B10"}
066377cd7c10312897d3028cc872	29	10	player	1798216060054	die_placed	1	{"die":6,"trait":"secret ally","kind":"positive"}
066377cd7c10312897d3028cc872	30	10	player	1798216060054	trait_changed	1	{"trait":"secret ally","kind":"positive","was":0,"value":1,"cause":"die"}
066377cd7c10312897d3028cc872	31	11	player	1798216060061	result_overridden	1	{"result_seq":10,"table":"interrupt","title":"Interrupt","result":"something else","current":true}
066377cd7c10312897d3028cc872	32	12	player	1798216060066	trait_requested	1	{"kind":"positive"}
066377cd7c10312897d3028cc872	33	12	player	1798216060066	table_rolled	1	{"dice":[2,1],"rolled_by":"server","table":"positive_trait","title":"Positive Traits","result":"thief or spy","use":"sheet","for_rule":"B10"}
066377cd7c10312897d3028cc872	34	12	player	1798216060066	die_placed	1	{"die":5,"trait":"thief or spy","kind":"positive"}
066377cd7c10312897d3028cc872	35	12	player	1798216060066	trait_changed	1	{"trait":"thief or spy","kind":"positive","was":0,"value":1,"cause":"die"}
066377cd7c10312897d3028cc872	36	13	player	1798216060070	result_overridden	1	{"result_seq":12,"table":"oddity_b","title":"Oddity, part B","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
066377cd7c10312897d3028cc872	37	14	player	1798216060075	trait_requested	1	{"kind":"positive"}
066377cd7c10312897d3028cc872	62	23	player	1798216060124	pool_rolled	1	{"dice":[5,6,5],"rolled_by":"player","reduced":[5,6,5]}
066377cd7c10312897d3028cc872	38	14	player	1798216060075	table_rolled	1	{"dice":[3,1],"rolled_by":"server","table":"positive_trait","title":"Positive Traits","result":"world class athlete","use":"sheet","for_rule":"B10"}
066377cd7c10312897d3028cc872	39	14	player	1798216060075	die_placed	1	{"die":4,"trait":"world class athlete","kind":"positive"}
066377cd7c10312897d3028cc872	40	14	player	1798216060075	trait_changed	1	{"trait":"world class athlete","kind":"positive","was":0,"value":1,"cause":"die"}
066377cd7c10312897d3028cc872	41	15	player	1798216060080	trait_requested	1	{"kind":"negative"}
066377cd7c10312897d3028cc872	42	15	player	1798216060080	table_rolled	1	{"dice":[3,5],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"exhausted","use":"sheet","for_rule":"B10"}
066377cd7c10312897d3028cc872	43	15	player	1798216060080	die_placed	1	{"die":2,"trait":"exhausted","kind":"negative"}
066377cd7c10312897d3028cc872	44	15	player	1798216060080	trait_changed	1	{"trait":"exhausted","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd7c10312897d3028cc872	45	15	player	1798216060080	table_rolled	1	{"dice":[1,5],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Take something or someone away","use":"story","for_rule":"B12"}
066377cd7c10312897d3028cc872	46	16	player	1798216060088	pool_declared	1	{"question":null,"spend":{"trait":"thief or spy","dice":1},"reserve":1,"size":3,"against":["exhausted"],"penalty":1}
066377cd7c10312897d3028cc872	47	16	player	1798216060088	trait_changed	1	{"trait":"thief or spy","kind":"positive","was":1,"value":0,"cause":"spent"}
066377cd7c10312897d3028cc872	48	16	player	1798216060088	reserve_changed	1	{"was":3,"value":2,"cause":"spent"}
066377cd7c10312897d3028cc872	49	17	player	1798216060093	pool_rolled	1	{"dice":[4,1,2],"rolled_by":"player","reduced":[3,1,2]}
066377cd7c10312897d3028cc872	50	18	player	1798216060098	question_answered	1	{"die":3,"result":"yes","reading":"yes_but","kind":"negative"}
066377cd7c10312897d3028cc872	51	19	player	1798216060102	die_placed	1	{"die":3,"trait":"exhausted","kind":"negative"}
066377cd7c10312897d3028cc872	52	19	player	1798216060102	trait_changed	1	{"trait":"exhausted","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd7c10312897d3028cc872	53	20	player	1798216060108	die_placed	1	{"die":2,"trait":"exhausted","kind":"negative"}
066377cd7c10312897d3028cc872	54	20	player	1798216060108	trait_changed	1	{"trait":"exhausted","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd7c10312897d3028cc872	55	21	player	1798216060113	trait_requested	1	{"kind":"negative"}
066377cd7c10312897d3028cc872	56	21	player	1798216060113	table_rolled	1	{"dice":[3,2],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"phobia","use":"sheet","for_rule":"B10"}
066377cd7c10312897d3028cc872	57	21	player	1798216060113	die_placed	1	{"die":1,"trait":"phobia","kind":"negative"}
066377cd7c10312897d3028cc872	58	21	player	1798216060113	trait_changed	1	{"trait":"phobia","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd7c10312897d3028cc872	59	21	player	1798216060113	table_rolled	1	{"dice":[2,4],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Tempt or provoke a reaction","use":"story","for_rule":"B12"}
066377cd7c10312897d3028cc872	60	22	player	1798216060118	pool_declared	1	{"question":null,"spend":null,"reserve":2,"size":3,"against":[],"penalty":0}
066377cd7c10312897d3028cc872	61	22	player	1798216060118	reserve_changed	1	{"was":2,"value":0,"cause":"spent"}
066377cd7c10312897d3028cc872	70	27	player	1798216060148	die_placed	1	{"die":5,"trait":"Seize Fate","kind":"positive"}
066377cd7c10312897d3028cc872	71	27	player	1798216060148	trait_changed	1	{"trait":"Seize Fate","kind":"positive","was":0,"value":1,"cause":"die"}
066377cd7c10312897d3028cc872	72	27	player	1798216060148	table_rolled	1	{"dice":[3,5],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Take something or someone away","use":"story","for_rule":"B12"}
066377cd7c10312897d3028cc872	73	27	player	1798216060148	reserve_emptied	1	{}
066377cd7c10312897d3028cc872	74	28	player	1798216060153	scene_ended	1	{"scene":1}
066377cd7c10312897d3028cc872	75	28	player	1798216060153	scene_started	1	{"scene":2,"duress":true}
066377cd7c10312897d3028cc872	76	28	player	1798216060153	reserve_changed	1	{"was":0,"value":7,"cause":"refill"}
066377cd7c10312897d3028cc872	77	28	player	1798216060153	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"duress","title":"Duress","result":"force service","use":"story","for_rule":"B4"}
066377cd7c10312897d3028cc872	78	28	player	1798216060153	table_rolled	1	{"dice":[1,3],"rolled_by":"server","table":"location","title":"Locations","result":"on an island","use":"story","for_rule":"B2"}
066377cd7c10312897d3028cc872	79	28	player	1798216060153	table_rolled	1	{"dice":[6,3],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"future","use":"story","for_rule":"B2"}
066377cd7c10312897d3028cc872	80	28	player	1798216060153	table_rolled	1	{"dice":[4,4],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"resist","use":"story","for_rule":"B2"}
066377cd7c10312897d3028cc872	81	28	player	1798216060153	table_rolled	1	{"dice":[2,1],"rolled_by":"server","table":"action","title":"Action","result":"hide","use":"story","for_rule":"B2"}
066377cd7c10312897d3028cc872	82	28	player	1798216060153	table_rolled	1	{"dice":[4],"rolled_by":"server","table":"oddity_a","title":"Oddity, part A","result":"forced","use":"story","for_rule":"B2"}
066377cd7c10312897d3028cc872	83	28	player	1798216060153	table_rolled	1	{"dice":[4,4],"rolled_by":"server","table":"oddity_b","title":"Oddity, part B","result":"attack","use":"story","for_rule":"B2"}
066377cd7c10312897d3028cc872	84	29	player	1798216060159	oracle_asked	1	{"question":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé"}
066377cd7c10312897d3028cc872	85	30	player	1798216060162	oracle_answered	1	{"dice":[4],"rolled_by":"player","answer":"mixed"}
066377cd7c10312897d3028cc872	86	31	player	1798216060166	pool_declared	1	{"question":"Do I get out?","spend":{"trait":"deadly","dice":2},"reserve":2,"size":5,"against":[],"penalty":0}
066377cd7c10312897d3028cc872	63	24	player	1798216060130	question_answered	1	{"die":5,"result":"yes","reading":"yes_but","kind":"negative"}
066377cd7c10312897d3028cc872	64	25	player	1798216060136	die_placed	1	{"die":5,"trait":"phobia","kind":"negative"}
066377cd7c10312897d3028cc872	65	25	player	1798216060136	trait_changed	1	{"trait":"phobia","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd7c10312897d3028cc872	66	26	player	1798216060141	trait_requested	1	{"kind":"positive"}
066377cd7c10312897d3028cc872	67	26	player	1798216060141	table_rolled	1	{"dice":[3,5],"rolled_by":"server","table":"positive_trait","title":"Positive Traits","result":"hardy","use":"sheet","for_rule":"B10"}
066377cd7c10312897d3028cc872	68	26	player	1798216060141	die_placed	1	{"die":6,"trait":"hardy","kind":"positive"}
066377cd7c10312897d3028cc872	69	26	player	1798216060141	trait_changed	1	{"trait":"hardy","kind":"positive","was":0,"value":1,"cause":"die"}
066377cd7c10312897d3028cc872	89	32	player	1798216060169	pool_rolled	1	{"dice":[4,1,1,1,1],"rolled_by":"player","reduced":[4,1,1,1,1]}
066377cd7c10312897d3028cc872	90	33	player	1798216060173	question_answered	1	{"die":1,"result":"no","reading":"no_and","kind":"negative"}
066377cd7c10312897d3028cc872	91	33	player	1798216060173	dice_added	1	{"faces":[1,1]}
066377cd7c10312897d3028cc872	92	33	player	1798216060173	reserve_changed	1	{"was":5,"value":6,"cause":"complication"}
066377cd7c10312897d3028cc872	93	33	player	1798216060173	table_rolled	1	{"dice":[1,6],"rolled_by":"server","table":"interrupt","title":"Interrupt","result":"Conflict","use":"story","for_rule":"B9"}
066377cd7c10312897d3028cc872	94	33	player	1798216060173	table_rolled	1	{"dice":[4,5],"rolled_by":"server","table":"conflict","title":"Conflict","result":"hunt","use":"story","for_rule":"B9"}
066377cd7c10312897d3028cc872	95	34	player	1798216060177	result_overridden	1	{"result_seq":79,"table":"scene_keyword","title":"Keywords for Setting Scenes","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":false}
066377cd7c10312897d3028cc872	96	35	player	1798216060180	trait_requested	1	{"kind":"negative"}
066377cd7c10312897d3028cc872	97	35	player	1798216060180	table_rolled	1	{"dice":[3,2],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"phobia","use":"sheet","for_rule":"B10"}
066377cd7c10312897d3028cc872	98	35	player	1798216060180	die_placed	1	{"die":1,"trait":"phobia","kind":"negative"}
066377cd7c10312897d3028cc872	99	35	player	1798216060180	trait_changed	1	{"trait":"phobia","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd7c10312897d3028cc872	100	36	player	1798216060184	die_placed	1	{"die":4,"trait":"seductive","kind":"positive"}
066377cd7c10312897d3028cc872	101	36	player	1798216060184	trait_changed	1	{"trait":"seductive","kind":"positive","was":1,"value":2,"cause":"die"}
066377cd7c10312897d3028cc872	102	37	player	1798216060187	trait_requested	1	{"kind":"negative"}
066377cd7c10312897d3028cc872	103	37	player	1798216060187	table_rolled	1	{"dice":[1,1],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"trick knee","use":"sheet","for_rule":"B10"}
066377cd7c10312897d3028cc872	104	37	player	1798216060187	die_placed	1	{"die":1,"trait":"trick knee","kind":"negative"}
066377cd7c10312897d3028cc872	105	37	player	1798216060187	trait_changed	1	{"trait":"trick knee","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd7c10312897d3028cc872	122	43	player	1798216060212	pool_declared	1	{"question":"Do I get out?","spend":{"trait":"secret ally","dice":1},"reserve":0,"size":2,"against":["trick knee"],"penalty":2}
066377cd7c10312897d3028cc872	123	43	player	1798216060212	trait_changed	1	{"trait":"secret ally","kind":"positive","was":1,"value":0,"cause":"spent"}
066377cd7c10312897d3028cc872	124	44	player	1798216060216	pool_rolled	1	{"dice":[2,1],"rolled_by":"player","reduced":[1,1]}
066377cd7c10312897d3028cc872	125	45	player	1798216060219	question_answered	1	{"die":1,"result":"no","reading":"no_and","kind":"negative"}
066377cd7c10312897d3028cc872	126	45	player	1798216060219	dice_added	1	{"faces":[1,1]}
066377cd7c10312897d3028cc872	127	45	player	1798216060219	reserve_changed	1	{"was":6,"value":7,"cause":"complication"}
066377cd7c10312897d3028cc872	128	45	player	1798216060219	table_rolled	1	{"dice":[6,4],"rolled_by":"server","table":"interrupt","title":"Interrupt","result":"seduction","use":"story","for_rule":"B9"}
066377cd7c10312897d3028cc872	129	46	player	1798216060224	die_placed	1	{"die":1,"trait":"sprain","kind":"negative"}
066377cd7c10312897d3028cc872	130	46	player	1798216060224	trait_changed	1	{"trait":"sprain","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd7c10312897d3028cc872	131	47	player	1798216060228	trait_requested	1	{"kind":"negative"}
066377cd7c10312897d3028cc872	132	47	player	1798216060228	table_rolled	1	{"dice":[3,5],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"exhausted","use":"sheet","for_rule":"B10"}
066377cd7c10312897d3028cc872	133	47	player	1798216060228	die_placed	1	{"die":1,"trait":"exhausted 2","kind":"negative"}
066377cd7c10312897d3028cc872	134	47	player	1798216060228	trait_changed	1	{"trait":"exhausted 2","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd7c10312897d3028cc872	149	54	player	1798216060255	question_answered	1	{"die":4,"result":"yes","reading":"yes_but","kind":"negative"}
066377cd7c10312897d3028cc872	150	55	player	1798216060259	die_placed	1	{"die":4,"trait":"trick knee","kind":"negative"}
066377cd7c10312897d3028cc872	151	55	player	1798216060259	trait_changed	1	{"trait":"trick knee","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd7c10312897d3028cc872	152	56	player	1798216060262	die_placed	1	{"die":4,"trait":"deadly","kind":"positive"}
066377cd7c10312897d3028cc872	153	56	player	1798216060262	trait_changed	1	{"trait":"deadly","kind":"positive","was":1,"value":2,"cause":"die"}
066377cd7c10312897d3028cc872	154	56	player	1798216060262	table_rolled	1	{"dice":[6,3],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Show something awful off-screen","use":"story","for_rule":"B12"}
066377cd7c10312897d3028cc872	183	70	player	1798216060320	result_overridden	1	{"result_seq":83,"table":"oddity_b","title":"Oddity, part B","result":"something else","current":true}
066377cd7c10312897d3028cc872	184	71	player	1798216060324	die_placed	1	{"die":1,"trait":"exhausted 2","kind":"negative"}
066377cd7c10312897d3028cc872	87	31	player	1798216060166	trait_changed	1	{"trait":"deadly","kind":"positive","was":3,"value":1,"cause":"spent"}
066377cd7c10312897d3028cc872	88	31	player	1798216060166	reserve_changed	1	{"was":7,"value":5,"cause":"spent"}
066377cd7c10312897d3028cc872	106	38	player	1798216060192	trait_requested	1	{"kind":"negative"}
066377cd7c10312897d3028cc872	107	38	player	1798216060192	table_rolled	1	{"dice":[6,5],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"sprain","use":"sheet","for_rule":"B10"}
066377cd7c10312897d3028cc872	108	38	player	1798216060192	die_placed	1	{"die":1,"trait":"sprain","kind":"negative"}
066377cd7c10312897d3028cc872	109	38	player	1798216060192	trait_changed	1	{"trait":"sprain","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd7c10312897d3028cc872	110	39	player	1798216060196	trait_requested	1	{"kind":"negative"}
066377cd7c10312897d3028cc872	111	39	player	1798216060196	table_rolled	1	{"dice":[2,3],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"freezing","use":"sheet","for_rule":"B10"}
066377cd7c10312897d3028cc872	112	39	player	1798216060196	die_placed	1	{"die":1,"trait":"freezing","kind":"negative"}
066377cd7c10312897d3028cc872	113	39	player	1798216060196	trait_changed	1	{"trait":"freezing","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd7c10312897d3028cc872	114	40	player	1798216060200	die_placed	1	{"die":1,"trait":"trick knee","kind":"negative"}
066377cd7c10312897d3028cc872	115	40	player	1798216060200	trait_changed	1	{"trait":"trick knee","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd7c10312897d3028cc872	116	41	player	1798216060204	trait_requested	1	{"kind":"negative"}
066377cd7c10312897d3028cc872	117	41	player	1798216060204	table_rolled	1	{"dice":[5,1],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"hungry","use":"sheet","for_rule":"B10"}
066377cd7c10312897d3028cc872	118	41	player	1798216060204	die_placed	1	{"die":1,"trait":"hungry","kind":"negative"}
066377cd7c10312897d3028cc872	119	41	player	1798216060204	trait_changed	1	{"trait":"hungry","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd7c10312897d3028cc872	120	41	player	1798216060204	table_rolled	1	{"dice":[4,6],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Offer a hard bargain or an unpalatable choice","use":"story","for_rule":"B12"}
066377cd7c10312897d3028cc872	121	42	player	1798216060208	result_overridden	1	{"result_seq":78,"table":"location","title":"Locations","result":"something else","current":true}
066377cd7c10312897d3028cc872	135	48	player	1798216060232	die_placed	1	{"die":1,"trait":"freezing","kind":"negative"}
066377cd7c10312897d3028cc872	136	48	player	1798216060232	trait_changed	1	{"trait":"freezing","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd7c10312897d3028cc872	137	49	player	1798216060236	result_overridden	1	{"result_seq":81,"table":"action","title":"Action","result":"something else","current":true}
066377cd7c10312897d3028cc872	138	50	player	1798216060240	trait_requested	1	{"kind":"negative"}
066377cd7c10312897d3028cc872	139	50	player	1798216060240	table_rolled	1	{"dice":[1,3],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"freezing","use":"sheet","for_rule":"B10"}
066377cd7c10312897d3028cc872	140	50	player	1798216060240	die_placed	1	{"die":1,"trait":"freezing","kind":"negative"}
066377cd7c10312897d3028cc872	141	50	player	1798216060240	trait_changed	1	{"trait":"freezing","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd7c10312897d3028cc872	142	50	player	1798216060240	mark_earned	1	{"marks":1,"negative":18,"positive":6}
066377cd7c10312897d3028cc872	143	50	player	1798216060240	table_rolled	1	{"dice":[6,3],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Show something awful off-screen","use":"story","for_rule":"B12"}
066377cd7c10312897d3028cc872	144	51	player	1798216060243	table_requested	1	{"table":"person","title":"Person"}
066377cd7c10312897d3028cc872	145	51	player	1798216060243	table_rolled	1	{"dice":[2,3],"rolled_by":"server","table":"person","title":"Person","result":"spy","use":"inspiration","for_rule":null}
066377cd7c10312897d3028cc872	146	52	player	1798216060247	pool_declared	1	{"question":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","spend":{"trait":"hardy","dice":1},"reserve":0,"size":2,"against":["exhausted 2"],"penalty":1}
066377cd7c10312897d3028cc872	147	52	player	1798216060247	trait_changed	1	{"trait":"hardy","kind":"positive","was":1,"value":0,"cause":"spent"}
066377cd7c10312897d3028cc872	148	53	player	1798216060251	pool_rolled	1	{"dice":[4,5],"rolled_by":"player","reduced":[4,4]}
066377cd7c10312897d3028cc872	163	60	player	1798216060278	result_overridden	1	{"result_seq":81,"table":"action","title":"Action","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
066377cd7c10312897d3028cc872	164	61	player	1798216060282	result_overridden	1	{"result_seq":120,"table":"dramatic_move","title":"Dramatic Moves","result":"something else","current":false}
066377cd7c10312897d3028cc872	165	62	player	1798216060286	result_overridden	1	{"result_seq":78,"table":"location","title":"Locations","result":"something else","current":true}
066377cd7c10312897d3028cc872	166	63	player	1798216060290	result_overridden	1	{"result_seq":82,"table":"oddity_a","title":"Oddity, part A","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
066377cd7c10312897d3028cc872	167	64	player	1798216060295	trait_requested	1	{"kind":"negative"}
066377cd7c10312897d3028cc872	168	64	player	1798216060295	table_rolled	1	{"dice":[3,2],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"phobia","use":"sheet","for_rule":"B10"}
066377cd7c10312897d3028cc872	169	64	player	1798216060295	die_placed	1	{"die":1,"trait":"phobia 2","kind":"negative"}
066377cd7c10312897d3028cc872	170	64	player	1798216060295	trait_changed	1	{"trait":"phobia 2","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd7c10312897d3028cc872	155	57	player	1798216060266	pool_declared	1	{"question":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","spend":{"trait":"Seize Fate","dice":1},"reserve":4,"size":6,"against":["trick knee","exhausted","exhausted 2","hungry","phobia","Amnesia"],"penalty":14}
066377cd7c10312897d3028cc872	156	57	player	1798216060266	trait_changed	1	{"trait":"Seize Fate","kind":"positive","was":1,"value":0,"cause":"spent"}
066377cd7c10312897d3028cc872	157	57	player	1798216060266	reserve_changed	1	{"was":7,"value":3,"cause":"spent"}
066377cd7c10312897d3028cc872	158	58	player	1798216060270	pool_rolled	1	{"dice":[1,6,1,3,2,1],"rolled_by":"player","reduced":[1,1,1,1,1,1]}
066377cd7c10312897d3028cc872	159	59	player	1798216060273	question_answered	1	{"die":1,"result":"no","reading":"no_and","kind":"negative"}
066377cd7c10312897d3028cc872	160	59	player	1798216060273	dice_added	1	{"faces":[1,1]}
066377cd7c10312897d3028cc872	161	59	player	1798216060273	reserve_changed	1	{"was":3,"value":4,"cause":"complication"}
066377cd7c10312897d3028cc872	162	59	player	1798216060273	table_rolled	1	{"dice":[4,4],"rolled_by":"server","table":"interrupt","title":"Interrupt","result":"seduction","use":"story","for_rule":"B9"}
066377cd7c10312897d3028cc872	171	65	player	1798216060300	die_placed	1	{"die":1,"trait":"sprain","kind":"negative"}
066377cd7c10312897d3028cc872	172	65	player	1798216060300	trait_changed	1	{"trait":"sprain","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd7c10312897d3028cc872	173	66	player	1798216060304	die_placed	1	{"die":1,"trait":"hungry","kind":"negative"}
066377cd7c10312897d3028cc872	174	66	player	1798216060304	trait_changed	1	{"trait":"hungry","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd7c10312897d3028cc872	175	67	player	1798216060307	die_placed	1	{"die":1,"trait":"phobia 2","kind":"negative"}
066377cd7c10312897d3028cc872	176	67	player	1798216060307	trait_changed	1	{"trait":"phobia 2","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd7c10312897d3028cc872	177	68	player	1798216060311	trait_requested	1	{"kind":"negative"}
066377cd7c10312897d3028cc872	178	68	player	1798216060311	table_rolled	1	{"dice":[6,2],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"hungry","use":"sheet","for_rule":"B10"}
066377cd7c10312897d3028cc872	179	68	player	1798216060311	die_placed	1	{"die":1,"trait":"hungry","kind":"negative"}
066377cd7c10312897d3028cc872	180	68	player	1798216060311	trait_changed	1	{"trait":"hungry","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd7c10312897d3028cc872	181	69	player	1798216060315	die_placed	1	{"die":1,"trait":"exhausted 2","kind":"negative"}
066377cd7c10312897d3028cc872	182	69	player	1798216060315	trait_changed	1	{"trait":"exhausted 2","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd7c10312897d3028cc872	194	75	player	1798216060341	trait_eased	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","trait":"Amnesia"}
066377cd7c10312897d3028cc872	195	75	player	1798216060341	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":3,"value":2,"cause":"eased"}
066377cd7c10312897d3028cc872	196	75	player	1798216060341	table_rolled	1	{"dice":[4,2],"rolled_by":"server","table":"missing_piece","title":"Missing Pieces","result":"duress","use":"story","for_rule":"B15"}
066377cd7c10312897d3028cc872	197	76	player	1798216060344	story_narrated	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé"}
066377cd7c10312897d3028cc872	198	77	player	1798216060347	pool_declared	1	{"question":"Do I get out?","spend":null,"reserve":0,"size":1,"against":["exhausted","sprain","freezing","phobia","exhausted 2","Amnesia"],"penalty":17}
066377cd7c10312897d3028cc872	199	78	player	1798216060350	pool_rolled	1	{"dice":[4],"rolled_by":"player","reduced":[1]}
066377cd7c10312897d3028cc872	200	79	player	1798216060353	question_answered	1	{"die":1,"result":"no","reading":"no_and","kind":"negative"}
066377cd7c10312897d3028cc872	201	79	player	1798216060353	dice_added	1	{"faces":[1,1]}
066377cd7c10312897d3028cc872	202	79	player	1798216060353	reserve_changed	1	{"was":4,"value":5,"cause":"complication"}
066377cd7c10312897d3028cc872	203	79	player	1798216060353	table_rolled	1	{"dice":[2,4],"rolled_by":"server","table":"interrupt","title":"Interrupt","result":"proposal","use":"story","for_rule":"B9"}
066377cd7c10312897d3028cc872	204	80	player	1798216060356	trait_requested	1	{"kind":"negative"}
066377cd7c10312897d3028cc872	205	80	player	1798216060356	table_rolled	1	{"dice":[4,4],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"broken rib","use":"sheet","for_rule":"B10"}
066377cd7c10312897d3028cc872	206	80	player	1798216060356	die_placed	1	{"die":1,"trait":"broken rib","kind":"negative"}
066377cd7c10312897d3028cc872	207	80	player	1798216060356	trait_changed	1	{"trait":"broken rib","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd7c10312897d3028cc872	208	81	player	1798216060359	result_overridden	1	{"result_seq":196,"table":"missing_piece","title":"Missing Pieces","result":"something else","current":true}
066377cd7c10312897d3028cc872	221	88	player	1798216060382	oracle_answered	1	{"dice":[5],"rolled_by":"player","answer":"mixed"}
066377cd7c10312897d3028cc872	222	89	player	1798216060385	denouement_began	1	{}
066377cd7c10312897d3028cc872	223	89	player	1798216060385	table_rolled	1	{"dice":[1,5],"rolled_by":"server","table":"big_reveal","title":"Big Reveal","result":"they're not who you thought","use":"story","for_rule":"B17"}
066377cd7c10312897d3028cc872	224	89	player	1798216060385	table_rolled	1	{"dice":[1,2],"rolled_by":"server","table":"ending_keyword","title":"Keywords to End Things","result":"mythos","use":"story","for_rule":"B17"}
066377cd7c10312897d3028cc872	185	71	player	1798216060324	trait_changed	1	{"trait":"exhausted 2","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd7c10312897d3028cc872	186	72	player	1798216060328	trait_requested	1	{"kind":"negative"}
066377cd7c10312897d3028cc872	187	72	player	1798216060328	table_rolled	1	{"dice":[3,3],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"broken rib","use":"sheet","for_rule":"B10"}
066377cd7c10312897d3028cc872	188	72	player	1798216060328	die_placed	1	{"die":1,"trait":"broken rib","kind":"negative"}
066377cd7c10312897d3028cc872	189	72	player	1798216060328	trait_changed	1	{"trait":"broken rib","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd7c10312897d3028cc872	190	72	player	1798216060328	mark_earned	1	{"marks":2,"negative":27,"positive":5}
066377cd7c10312897d3028cc872	191	72	player	1798216060328	table_rolled	1	{"dice":[1,2],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Reveal an unexpected danger or cost","use":"story","for_rule":"B12"}
066377cd7c10312897d3028cc872	192	73	player	1798216060334	oracle_asked	1	{"question":"Is anyone there?"}
066377cd7c10312897d3028cc872	193	74	player	1798216060337	oracle_answered	1	{"dice":[2],"rolled_by":"player","answer":"mixed"}
066377cd7c10312897d3028cc872	209	82	player	1798216060362	die_placed	1	{"die":1,"trait":"Amnesia","kind":"negative"}
066377cd7c10312897d3028cc872	210	82	player	1798216060362	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd7c10312897d3028cc872	211	83	player	1798216060365	result_overridden	1	{"result_seq":79,"table":"scene_keyword","title":"Keywords for Setting Scenes","result":"something else","current":false}
066377cd7c10312897d3028cc872	212	84	player	1798216060369	result_overridden	1	{"result_seq":78,"table":"location","title":"Locations","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
066377cd7c10312897d3028cc872	213	85	player	1798216060372	die_placed	1	{"die":1,"trait":"broken rib","kind":"negative"}
066377cd7c10312897d3028cc872	214	85	player	1798216060372	trait_changed	1	{"trait":"broken rib","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd7c10312897d3028cc872	215	85	player	1798216060372	mark_earned	1	{"marks":3,"negative":29,"positive":5}
066377cd7c10312897d3028cc872	216	85	player	1798216060372	memory_lost	1	{}
066377cd7c10312897d3028cc872	217	85	player	1798216060372	table_rolled	1	{"dice":[2,1],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Put someone in a high-stakes or compromising position","use":"story","for_rule":"B12"}
066377cd7c10312897d3028cc872	218	86	player	1798216060376	trait_eased	1	{"trait":"sprain"}
066377cd7c10312897d3028cc872	219	86	player	1798216060376	trait_changed	1	{"trait":"sprain","kind":"negative","was":3,"value":2,"cause":"eased"}
066377cd7c10312897d3028cc872	220	87	player	1798216060379	oracle_asked	1	{"question":null}
066377cd827a75767daf7050634a	114	39	player	1798216060402	seed_changed	1	{"seed":"golden-fork"}
066377cd827a75767daf7050634a	117	41	player	1798216060413	die_placed	1	{"die":1,"trait":"sprain","kind":"negative"}
066377cd827a75767daf7050634a	118	41	player	1798216060413	trait_changed	1	{"trait":"sprain","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd827a75767daf7050634a	119	41	player	1798216060413	table_rolled	1	{"dice":[1,4],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Tempt or provoke a reaction","use":"story","for_rule":"B12"}
066377cd827a75767daf7050634a	121	43	player	1798216060421	pool_declared	1	{"question":null,"spend":{"trait":"secret ally","dice":1},"reserve":1,"size":3,"against":["exhausted","Amnesia","phobia","trick knee","freezing","sprain"],"penalty":14}
066377cd827a75767daf7050634a	122	43	player	1798216060421	trait_changed	1	{"trait":"secret ally","kind":"positive","was":1,"value":0,"cause":"spent"}
066377cd827a75767daf7050634a	123	43	player	1798216060421	reserve_changed	1	{"was":6,"value":5,"cause":"spent"}
066377cd827a75767daf7050634a	124	44	player	1798216060425	pool_rolled	1	{"dice":[6,5,2],"rolled_by":"player","reduced":[1,1,1]}
066377cd827a75767daf7050634a	126	46	player	1798216060433	result_overridden	1	{"result_seq":77,"table":"duress","title":"Duress","result":"something else","current":true}
066377cd827a75767daf7050634a	132	49	player	1798216060454	command_undone	1	{"undone_command":46,"back_to":125}
066377cd836af90f663a994d56dc	1	0	player	1798216060463	session_started	1	{"game":"blank-slate","rules_version":1,"seed":"golden-0","dice_mode":"server","options":{"reserve":7,"outcome_prices":{"survive":1,"goal":3,"enemy":3},"names":{"amnesia":"Amnesia","seize_fate":"Seize Fate","missing_piece":"Missing Pieces"}}}
066377cd836af90f663a994d56dc	2	0	player	1798216060463	scene_started	1	{"scene":1,"duress":false}
066377cd836af90f663a994d56dc	3	0	player	1798216060463	table_rolled	1	{"dice":[1,1],"rolled_by":"server","table":"location","title":"Locations","result":"afloat","use":"story","for_rule":"B1"}
066377cd836af90f663a994d56dc	4	0	player	1798216060463	table_rolled	1	{"dice":[1,4],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"want","use":"story","for_rule":"B1"}
066377cd836af90f663a994d56dc	5	0	player	1798216060463	table_rolled	1	{"dice":[4,1],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"attack","use":"story","for_rule":"B1"}
066377cd836af90f663a994d56dc	6	0	player	1798216060463	table_rolled	1	{"dice":[6,6],"rolled_by":"server","table":"action","title":"Action","result":"crush","use":"story","for_rule":"B1"}
066377cd836af90f663a994d56dc	17	6	player	1798216060490	table_requested	1	{"table":"duress","title":"Duress"}
066377cd836af90f663a994d56dc	18	6	player	1798216060490	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"duress","title":"Duress","result":"force service","use":"inspiration","for_rule":null}
066377cd836af90f663a994d56dc	19	7	player	1798216060497	trait_reduced	1	{"text":"The story demands it.","trait":"lucky"}
066377cd836af90f663a994d56dc	20	7	player	1798216060497	trait_changed	1	{"trait":"lucky","kind":"positive","was":3,"value":2,"cause":"reduced"}
066377cd836af90f663a994d56dc	76	28	player	1798216060605	table_rolled	1	{"dice":[4,6],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Offer a hard bargain or an unpalatable choice","use":"story","for_rule":"B12"}
066377cd7c10312897d3028cc872	225	89	player	1798216060385	table_rolled	1	{"dice":[6],"rolled_by":"server","table":"escalation","title":"Escalation","result":"Big Reveal","use":"story","for_rule":"B17"}
066377cd7c10312897d3028cc872	226	89	player	1798216060385	table_rolled	1	{"dice":[4,4],"rolled_by":"server","table":"big_reveal","title":"Big Reveal","result":"you are betrayed","use":"story","for_rule":"B17"}
066377cd7c10312897d3028cc872	227	90	player	1798216060389	game_finished	1	{"kind":"memory_lost","outcomes":[]}
066377cd827a75767daf7050634a	115	40	player	1798216060408	die_placed	1	{"die":1,"trait":"sprain","kind":"negative"}
066377cd827a75767daf7050634a	116	40	player	1798216060408	trait_changed	1	{"trait":"sprain","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd827a75767daf7050634a	120	42	player	1798216060417	story_narrated	1	{"text":"Time passes."}
066377cd827a75767daf7050634a	125	45	player	1798216060429	result_overridden	1	{"result_seq":94,"table":"conflict","title":"Conflict","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
066377cd827a75767daf7050634a	127	47	player	1798216060436	question_answered	1	{"die":1,"result":"no","reading":"no_and","kind":"negative"}
066377cd827a75767daf7050634a	128	47	player	1798216060436	dice_added	1	{"faces":[1,1]}
066377cd827a75767daf7050634a	129	47	player	1798216060436	reserve_changed	1	{"was":5,"value":6,"cause":"complication"}
066377cd827a75767daf7050634a	130	47	player	1798216060436	table_rolled	1	{"dice":[2,1],"rolled_by":"server","table":"interrupt","title":"Interrupt","result":"ambush","use":"story","for_rule":"B9"}
066377cd827a75767daf7050634a	131	48	player	1798216060446	command_undone	1	{"undone_command":47,"back_to":126}
066377cd827a75767daf7050634a	133	50	player	1798216060459	question_answered	1	{"text":"Là-bas ☂","die":1,"result":"no","reading":"no_and","kind":"negative"}
066377cd827a75767daf7050634a	134	50	player	1798216060459	dice_added	1	{"faces":[1,1]}
066377cd827a75767daf7050634a	135	50	player	1798216060459	reserve_changed	1	{"was":5,"value":6,"cause":"complication"}
066377cd827a75767daf7050634a	136	50	player	1798216060459	table_rolled	1	{"dice":[2,1],"rolled_by":"server","table":"interrupt","title":"Interrupt","result":"ambush","use":"story","for_rule":"B9"}
066377cd836af90f663a994d56dc	7	1	player	1798216060467	result_overridden	1	{"result_seq":6,"table":"action","title":"Action","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
066377cd836af90f663a994d56dc	8	2	player	1798216060471	result_overridden	1	{"result_seq":3,"table":"location","title":"Locations","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
066377cd836af90f663a994d56dc	9	3	player	1798216060474	table_requested	1	{"table":"action","title":"Action"}
066377cd836af90f663a994d56dc	10	3	player	1798216060474	table_rolled	1	{"dice":[5,2],"rolled_by":"server","table":"action","title":"Action","result":"deny","use":"inspiration","for_rule":null}
066377cd836af90f663a994d56dc	11	4	player	1798216060477	story_narrated	1	{"text":"Time passes."}
066377cd836af90f663a994d56dc	12	5	player	1798216060480	hero_woke	1	{"starting_trait":"lucky"}
066377cd836af90f663a994d56dc	13	5	player	1798216060480	trait_changed	1	{"trait":"lucky","kind":"positive","was":0,"value":3,"cause":"waking"}
066377cd836af90f663a994d56dc	14	5	player	1798216060480	table_rolled	1	{"dice":[1,4],"rolled_by":"server","table":"interrupt","title":"Interrupt","result":"proposal","use":"story","for_rule":"B1"}
066377cd836af90f663a994d56dc	15	5	player	1798216060480	table_rolled	1	{"dice":[1],"rolled_by":"server","table":"oddity_a","title":"Oddity, part A","result":"inexplicable","use":"story","for_rule":"B1"}
066377cd836af90f663a994d56dc	16	5	player	1798216060480	table_rolled	1	{"dice":[2,4],"rolled_by":"server","table":"oddity_b","title":"Oddity, part B","result":"scent","use":"story","for_rule":"B1"}
066377cd836af90f663a994d56dc	45	16	player	1798216060537	pool_declared	1	{"question":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","spend":null,"reserve":7,"size":8,"against":["phobia","Amnesia"],"penalty":4}
066377cd836af90f663a994d56dc	46	16	player	1798216060537	reserve_changed	1	{"was":7,"value":0,"cause":"spent"}
066377cd836af90f663a994d56dc	47	16	player	1798216060537	pool_rolled	1	{"dice":[6,1,5,6,5,4,5,5],"rolled_by":"server","reduced":[2,1,5,6,5,4,5,5]}
066377cd836af90f663a994d56dc	48	17	player	1798216060542	question_answered	1	{"die":4,"result":"no","reading":"no_but","kind":"positive"}
066377cd836af90f663a994d56dc	49	18	player	1798216060548	die_placed	1	{"die":4,"trait":"lucky","kind":"positive"}
066377cd836af90f663a994d56dc	50	18	player	1798216060548	trait_changed	1	{"trait":"lucky","kind":"positive","was":2,"value":3,"cause":"die"}
066377cd836af90f663a994d56dc	51	19	player	1798216060553	trait_requested	1	{"kind":"positive"}
066377cd836af90f663a994d56dc	52	19	player	1798216060553	table_rolled	1	{"dice":[4,3],"rolled_by":"server","table":"positive_trait","title":"Positive Traits","result":"seductive","use":"sheet","for_rule":"B10"}
066377cd836af90f663a994d56dc	53	19	player	1798216060553	die_placed	1	{"die":6,"trait":"seductive","kind":"positive"}
066377cd836af90f663a994d56dc	54	19	player	1798216060553	trait_changed	1	{"trait":"seductive","kind":"positive","was":0,"value":1,"cause":"die"}
066377cd836af90f663a994d56dc	64	23	player	1798216060579	die_placed	1	{"die":5,"trait":"expert in field","kind":"positive"}
066377cd836af90f663a994d56dc	65	23	player	1798216060579	trait_changed	1	{"trait":"expert in field","kind":"positive","was":2,"value":3,"cause":"die"}
066377cd836af90f663a994d56dc	66	24	player	1798216060584	die_placed	1	{"die":5,"trait":"seductive","kind":"positive"}
066377cd836af90f663a994d56dc	67	24	player	1798216060584	trait_changed	1	{"trait":"seductive","kind":"positive","was":1,"value":2,"cause":"die"}
066377cd836af90f663a994d56dc	21	8	player	1798216060501	result_overridden	1	{"result_seq":6,"table":"action","title":"Action","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
066377cd836af90f663a994d56dc	22	9	player	1798216060505	pool_declared	1	{"question":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","spend":{"trait":"lucky","dice":2},"reserve":0,"size":3,"against":[],"penalty":0}
066377cd836af90f663a994d56dc	23	9	player	1798216060505	trait_changed	1	{"trait":"lucky","kind":"positive","was":2,"value":0,"cause":"spent"}
066377cd836af90f663a994d56dc	24	9	player	1798216060505	pool_rolled	1	{"dice":[4,5,3],"rolled_by":"server","reduced":[4,5,3]}
066377cd836af90f663a994d56dc	25	10	player	1798216060509	question_answered	1	{"die":3,"result":"yes","reading":"yes_but","kind":"negative"}
066377cd836af90f663a994d56dc	26	11	player	1798216060512	trait_requested	1	{"kind":"negative"}
066377cd836af90f663a994d56dc	27	11	player	1798216060512	table_rolled	1	{"dice":[3,1],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"phobia","use":"sheet","for_rule":"B10"}
066377cd836af90f663a994d56dc	28	11	player	1798216060512	die_placed	1	{"die":3,"trait":"phobia","kind":"negative"}
066377cd836af90f663a994d56dc	29	11	player	1798216060512	trait_changed	1	{"trait":"phobia","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd836af90f663a994d56dc	30	12	player	1798216060517	die_placed	1	{"die":5,"trait":"lucky","kind":"positive"}
066377cd836af90f663a994d56dc	31	12	player	1798216060517	trait_changed	1	{"trait":"lucky","kind":"positive","was":0,"value":1,"cause":"die"}
066377cd836af90f663a994d56dc	32	13	player	1798216060521	die_placed	1	{"die":4,"trait":"lucky","kind":"positive"}
066377cd836af90f663a994d56dc	33	13	player	1798216060521	trait_changed	1	{"trait":"lucky","kind":"positive","was":1,"value":2,"cause":"die"}
066377cd836af90f663a994d56dc	34	13	player	1798216060521	table_rolled	1	{"dice":[3,5],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Take something or someone away","use":"story","for_rule":"B12"}
066377cd836af90f663a994d56dc	35	14	player	1798216060527	scene_ended	1	{"scene":1}
066377cd836af90f663a994d56dc	36	14	player	1798216060527	scene_started	1	{"scene":2,"duress":false}
066377cd836af90f663a994d56dc	37	14	player	1798216060527	table_rolled	1	{"dice":[3,4],"rolled_by":"server","table":"location","title":"Locations","result":"a luxurious bedroom","use":"story","for_rule":"B2"}
066377cd836af90f663a994d56dc	38	14	player	1798216060527	table_rolled	1	{"dice":[4,5],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"pain","use":"story","for_rule":"B2"}
066377cd836af90f663a994d56dc	39	14	player	1798216060527	table_rolled	1	{"dice":[1,4],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"want","use":"story","for_rule":"B2"}
066377cd836af90f663a994d56dc	40	14	player	1798216060527	table_rolled	1	{"dice":[6,2],"rolled_by":"server","table":"action","title":"Action","result":"enjoy","use":"story","for_rule":"B2"}
066377cd836af90f663a994d56dc	41	14	player	1798216060527	table_rolled	1	{"dice":[3],"rolled_by":"server","table":"oddity_a","title":"Oddity, part A","result":"invisible","use":"story","for_rule":"B2"}
066377cd836af90f663a994d56dc	42	14	player	1798216060527	table_rolled	1	{"dice":[6,6],"rolled_by":"server","table":"oddity_b","title":"Oddity, part B","result":"emotion","use":"story","for_rule":"B2"}
066377cd836af90f663a994d56dc	43	15	player	1798216060532	oracle_asked	1	{"question":"Is anyone there?"}
066377cd836af90f663a994d56dc	44	15	player	1798216060532	oracle_answered	1	{"dice":[3],"rolled_by":"server","answer":"mixed"}
066377cd836af90f663a994d56dc	55	20	player	1798216060562	trait_requested	1	{"kind":"positive"}
066377cd836af90f663a994d56dc	56	20	player	1798216060562	table_rolled	1	{"dice":[2,4],"rolled_by":"server","table":"positive_trait","title":"Positive Traits","result":"expert in field","use":"sheet","for_rule":"B10"}
066377cd836af90f663a994d56dc	57	20	player	1798216060562	die_placed	1	{"die":5,"trait":"expert in field","kind":"positive"}
066377cd836af90f663a994d56dc	58	20	player	1798216060562	trait_changed	1	{"trait":"expert in field","kind":"positive","was":0,"value":1,"cause":"die"}
066377cd836af90f663a994d56dc	59	21	player	1798216060567	result_overridden	1	{"result_seq":39,"table":"scene_keyword","title":"Keywords for Setting Scenes","result":"something else","current":true}
066377cd836af90f663a994d56dc	60	22	player	1798216060572	trait_requested	1	{"kind":"positive"}
066377cd836af90f663a994d56dc	61	22	player	1798216060572	table_rolled	1	{"dice":[2,4],"rolled_by":"server","table":"positive_trait","title":"Positive Traits","result":"expert in field","use":"sheet","for_rule":"B10"}
066377cd836af90f663a994d56dc	62	22	player	1798216060572	die_placed	1	{"die":5,"trait":"expert in field","kind":"positive"}
066377cd836af90f663a994d56dc	63	22	player	1798216060572	trait_changed	1	{"trait":"expert in field","kind":"positive","was":1,"value":2,"cause":"die"}
066377cd836af90f663a994d56dc	71	27	player	1798216060600	result_overridden	1	{"result_seq":38,"table":"scene_keyword","title":"Keywords for Setting Scenes","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":false}
066377cd836af90f663a994d56dc	72	28	player	1798216060605	trait_requested	1	{"kind":"negative"}
066377cd836af90f663a994d56dc	73	28	player	1798216060605	table_rolled	1	{"dice":[3,2],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"phobia","use":"sheet","for_rule":"B10"}
066377cd836af90f663a994d56dc	74	28	player	1798216060605	die_placed	1	{"die":1,"trait":"phobia","kind":"negative"}
066377cd836af90f663a994d56dc	75	28	player	1798216060605	trait_changed	1	{"trait":"phobia","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd836af90f663a994d56dc	77	28	player	1798216060605	reserve_emptied	1	{}
066377cd836af90f663a994d56dc	144	51	player	1798216060744	mark_earned	1	{"marks":1,"negative":16,"positive":3}
066377cd836af90f663a994d56dc	68	25	player	1798216060589	result_overridden	1	{"result_seq":38,"table":"scene_keyword","title":"Keywords for Setting Scenes","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":false}
066377cd836af90f663a994d56dc	69	26	player	1798216060596	die_placed	1	{"die":2,"trait":"phobia","kind":"negative"}
066377cd836af90f663a994d56dc	70	26	player	1798216060596	trait_changed	1	{"trait":"phobia","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd836af90f663a994d56dc	91	31	player	1798216060624	pool_declared	1	{"question":null,"spend":{"trait":"lucky","dice":3},"reserve":1,"size":5,"against":["Amnesia","phobia"],"penalty":5}
066377cd836af90f663a994d56dc	92	31	player	1798216060624	trait_changed	1	{"trait":"lucky","kind":"positive","was":3,"value":0,"cause":"spent"}
066377cd836af90f663a994d56dc	93	31	player	1798216060624	reserve_changed	1	{"was":7,"value":6,"cause":"spent"}
066377cd836af90f663a994d56dc	94	31	player	1798216060624	pool_rolled	1	{"dice":[5,6,3,1,1],"rolled_by":"server","reduced":[5,1,3,1,1]}
066377cd836af90f663a994d56dc	95	32	player	1798216060629	question_answered	1	{"die":5,"result":"yes","reading":"yes_but","kind":"negative"}
066377cd836af90f663a994d56dc	96	33	player	1798216060634	trait_requested	1	{"kind":"negative"}
066377cd836af90f663a994d56dc	97	33	player	1798216060634	table_rolled	1	{"dice":[1,1],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"trick knee","use":"sheet","for_rule":"B10"}
066377cd836af90f663a994d56dc	98	33	player	1798216060634	die_placed	1	{"die":5,"trait":"trick knee","kind":"negative"}
066377cd836af90f663a994d56dc	99	33	player	1798216060634	trait_changed	1	{"trait":"trick knee","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd836af90f663a994d56dc	100	34	player	1798216060640	die_placed	1	{"die":3,"trait":"Amnesia","kind":"negative"}
066377cd836af90f663a994d56dc	101	34	player	1798216060640	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd836af90f663a994d56dc	111	38	player	1798216060668	trait_eased	1	{"text":"It is getting better.","trait":"Amnesia"}
066377cd836af90f663a994d56dc	112	38	player	1798216060668	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":3,"value":2,"cause":"eased"}
066377cd836af90f663a994d56dc	113	38	player	1798216060668	table_rolled	1	{"dice":[3,1],"rolled_by":"server","table":"missing_piece","title":"Missing Pieces","result":"lover","use":"story","for_rule":"B15"}
066377cd836af90f663a994d56dc	114	39	player	1798216060673	pool_declared	1	{"question":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","spend":{"trait":"expert in field","dice":3},"reserve":4,"size":8,"against":["Amnesia"],"penalty":2}
066377cd836af90f663a994d56dc	115	39	player	1798216060673	trait_changed	1	{"trait":"expert in field","kind":"positive","was":3,"value":0,"cause":"spent"}
066377cd836af90f663a994d56dc	116	39	player	1798216060673	reserve_changed	1	{"was":6,"value":2,"cause":"spent"}
066377cd836af90f663a994d56dc	117	39	player	1798216060673	pool_rolled	1	{"dice":[4,2,2,2,4,1,2,2],"rolled_by":"server","reduced":[2,2,2,2,4,1,2,2]}
066377cd836af90f663a994d56dc	118	40	player	1798216060680	question_answered	1	{"die":4,"result":"no","reading":"no_but","kind":"positive"}
066377cd836af90f663a994d56dc	129	45	player	1798216060711	result_overridden	1	{"result_seq":110,"table":"dramatic_move","title":"Dramatic Moves","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
066377cd836af90f663a994d56dc	130	46	player	1798216060716	result_overridden	1	{"result_seq":90,"table":"oddity_b","title":"Oddity, part B","result":"something else","current":true}
066377cd836af90f663a994d56dc	131	47	player	1798216060722	result_overridden	1	{"result_seq":87,"table":"scene_keyword","title":"Keywords for Setting Scenes","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
066377cd836af90f663a994d56dc	132	48	player	1798216060726	die_placed	1	{"die":2,"trait":"sprain","kind":"negative"}
066377cd836af90f663a994d56dc	133	48	player	1798216060726	trait_changed	1	{"trait":"sprain","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd836af90f663a994d56dc	158	56	player	1798216060773	trait_requested	1	{"kind":"negative"}
066377cd836af90f663a994d56dc	159	56	player	1798216060773	table_rolled	1	{"dice":[5,5],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"sprain","use":"sheet","for_rule":"B10"}
066377cd836af90f663a994d56dc	160	56	player	1798216060773	die_placed	1	{"die":1,"trait":"sprain","kind":"negative"}
066377cd836af90f663a994d56dc	161	56	player	1798216060773	trait_changed	1	{"trait":"sprain","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd836af90f663a994d56dc	162	57	player	1798216060779	trait_requested	1	{"kind":"negative"}
066377cd836af90f663a994d56dc	163	57	player	1798216060779	table_rolled	1	{"dice":[1,6],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"bleeding","use":"sheet","for_rule":"B10"}
066377cd836af90f663a994d56dc	164	57	player	1798216060779	die_placed	1	{"die":1,"trait":"bleeding","kind":"negative"}
066377cd836af90f663a994d56dc	165	57	player	1798216060779	trait_changed	1	{"trait":"bleeding","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd836af90f663a994d56dc	166	58	player	1798216060784	result_overridden	1	{"result_seq":157,"table":"interrupt","title":"Interrupt","result":"something else","current":true}
066377cd836af90f663a994d56dc	167	59	player	1798216060789	trait_requested	1	{"kind":"negative"}
066377cd836af90f663a994d56dc	168	59	player	1798216060789	table_rolled	1	{"dice":[3,5],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"exhausted","use":"sheet","for_rule":"B10"}
066377cd836af90f663a994d56dc	169	59	player	1798216060789	die_placed	1	{"die":1,"trait":"exhausted","kind":"negative"}
066377cd836af90f663a994d56dc	78	29	player	1798216060610	trait_eased	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","trait":"Amnesia"}
066377cd836af90f663a994d56dc	79	29	player	1798216060610	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":3,"value":2,"cause":"eased"}
066377cd836af90f663a994d56dc	80	29	player	1798216060610	table_rolled	1	{"dice":[6,3],"rolled_by":"server","table":"missing_piece","title":"Missing Pieces","result":"past","use":"story","for_rule":"B15"}
066377cd836af90f663a994d56dc	81	30	player	1798216060618	scene_ended	1	{"scene":2}
066377cd836af90f663a994d56dc	82	30	player	1798216060618	scene_started	1	{"scene":3,"duress":true}
066377cd836af90f663a994d56dc	83	30	player	1798216060618	reserve_changed	1	{"was":0,"value":7,"cause":"refill"}
066377cd836af90f663a994d56dc	84	30	player	1798216060618	table_rolled	1	{"dice":[2],"rolled_by":"server","table":"duress","title":"Duress","result":"imprisonment","use":"story","for_rule":"B4"}
066377cd836af90f663a994d56dc	85	30	player	1798216060618	table_rolled	1	{"dice":[4,5],"rolled_by":"server","table":"location","title":"Locations","result":"cargo ship's hold","use":"story","for_rule":"B2"}
066377cd836af90f663a994d56dc	86	30	player	1798216060618	table_rolled	1	{"dice":[3,5],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"history","use":"story","for_rule":"B2"}
066377cd836af90f663a994d56dc	87	30	player	1798216060618	table_rolled	1	{"dice":[5,1],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"scheme","use":"story","for_rule":"B2"}
066377cd836af90f663a994d56dc	88	30	player	1798216060618	table_rolled	1	{"dice":[5,6],"rolled_by":"server","table":"action","title":"Action","result":"reveal","use":"story","for_rule":"B2"}
066377cd836af90f663a994d56dc	89	30	player	1798216060618	table_rolled	1	{"dice":[6],"rolled_by":"server","table":"oddity_a","title":"Oddity, part A","result":"out of place","use":"story","for_rule":"B2"}
066377cd836af90f663a994d56dc	90	30	player	1798216060618	table_rolled	1	{"dice":[5,4],"rolled_by":"server","table":"oddity_b","title":"Oddity, part B","result":"death","use":"story","for_rule":"B2"}
066377cd836af90f663a994d56dc	102	35	player	1798216060648	die_placed	1	{"die":1,"trait":"trick knee","kind":"negative"}
066377cd836af90f663a994d56dc	103	35	player	1798216060648	trait_changed	1	{"trait":"trick knee","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd836af90f663a994d56dc	104	36	player	1798216060654	trait_requested	1	{"kind":"negative"}
066377cd836af90f663a994d56dc	105	36	player	1798216060654	table_rolled	1	{"dice":[4,4],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"broken rib","use":"sheet","for_rule":"B10"}
066377cd836af90f663a994d56dc	106	36	player	1798216060654	die_placed	1	{"die":1,"trait":"broken rib","kind":"negative"}
066377cd836af90f663a994d56dc	107	36	player	1798216060654	trait_changed	1	{"trait":"broken rib","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd836af90f663a994d56dc	108	37	player	1798216060660	die_placed	1	{"die":1,"trait":"trick knee","kind":"negative"}
066377cd836af90f663a994d56dc	109	37	player	1798216060660	trait_changed	1	{"trait":"trick knee","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd836af90f663a994d56dc	110	37	player	1798216060660	table_rolled	1	{"dice":[5,2],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Turn the hero's action or intent back on them","use":"story","for_rule":"B12"}
066377cd836af90f663a994d56dc	119	41	player	1798216060689	die_placed	1	{"die":4,"trait":"lucky","kind":"positive"}
066377cd836af90f663a994d56dc	120	41	player	1798216060689	trait_changed	1	{"trait":"lucky","kind":"positive","was":0,"value":1,"cause":"die"}
066377cd836af90f663a994d56dc	121	42	player	1798216060695	trait_requested	1	{"kind":"negative"}
066377cd836af90f663a994d56dc	122	42	player	1798216060695	table_rolled	1	{"dice":[6,6],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"sprain","use":"sheet","for_rule":"B10"}
066377cd836af90f663a994d56dc	123	42	player	1798216060695	die_placed	1	{"die":2,"trait":"sprain","kind":"negative"}
066377cd836af90f663a994d56dc	124	42	player	1798216060695	trait_changed	1	{"trait":"sprain","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd836af90f663a994d56dc	125	43	player	1798216060700	die_placed	1	{"die":2,"trait":"broken rib","kind":"negative"}
066377cd836af90f663a994d56dc	126	43	player	1798216060700	trait_changed	1	{"trait":"broken rib","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd836af90f663a994d56dc	127	44	player	1798216060707	die_placed	1	{"die":2,"trait":"broken rib","kind":"negative"}
066377cd836af90f663a994d56dc	128	44	player	1798216060707	trait_changed	1	{"trait":"broken rib","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd836af90f663a994d56dc	134	49	player	1798216060732	trait_requested	1	{"kind":"negative"}
066377cd836af90f663a994d56dc	135	49	player	1798216060732	table_rolled	1	{"dice":[4,1],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"phobia","use":"sheet","for_rule":"B10"}
066377cd836af90f663a994d56dc	136	49	player	1798216060732	die_placed	1	{"die":2,"trait":"phobia 2","kind":"negative"}
066377cd836af90f663a994d56dc	137	49	player	1798216060732	trait_changed	1	{"trait":"phobia 2","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd836af90f663a994d56dc	138	50	player	1798216060738	die_placed	1	{"die":2,"trait":"Amnesia","kind":"negative"}
066377cd836af90f663a994d56dc	139	50	player	1798216060738	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd836af90f663a994d56dc	140	51	player	1798216060744	trait_requested	1	{"kind":"negative"}
066377cd836af90f663a994d56dc	141	51	player	1798216060744	table_rolled	1	{"dice":[5,3],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"staggered","use":"sheet","for_rule":"B10"}
066377cd836af90f663a994d56dc	142	51	player	1798216060744	die_placed	1	{"die":1,"trait":"staggered","kind":"negative"}
066377cd836af90f663a994d56dc	143	51	player	1798216060744	trait_changed	1	{"trait":"staggered","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd836af90f663a994d56dc	145	51	player	1798216060744	table_rolled	1	{"dice":[1,5],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Take something or someone away","use":"story","for_rule":"B12"}
066377cd836af90f663a994d56dc	146	52	player	1798216060750	trait_eased	1	{"text":"It is getting better.","trait":"Amnesia"}
066377cd836af90f663a994d56dc	147	52	player	1798216060750	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":3,"value":2,"cause":"eased"}
066377cd836af90f663a994d56dc	148	52	player	1798216060750	table_rolled	1	{"dice":[6,3],"rolled_by":"server","table":"missing_piece","title":"Missing Pieces","result":"past","use":"story","for_rule":"B15"}
066377cd836af90f663a994d56dc	149	53	player	1798216060756	trait_reduced	1	{"text":"The story demands it.","trait":"staggered"}
066377cd836af90f663a994d56dc	150	53	player	1798216060756	trait_changed	1	{"trait":"staggered","kind":"negative","was":1,"value":0,"cause":"reduced"}
066377cd836af90f663a994d56dc	151	54	player	1798216060762	pool_declared	1	{"question":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","spend":{"trait":"seductive","dice":2},"reserve":0,"size":3,"against":["Amnesia","phobia 2","broken rib","phobia"],"penalty":9}
066377cd836af90f663a994d56dc	152	54	player	1798216060762	trait_changed	1	{"trait":"seductive","kind":"positive","was":2,"value":0,"cause":"spent"}
066377cd836af90f663a994d56dc	153	54	player	1798216060762	pool_rolled	1	{"dice":[1,2,3],"rolled_by":"server","reduced":[1,1,1]}
066377cd836af90f663a994d56dc	154	55	player	1798216060767	question_answered	1	{"die":1,"result":"no","reading":"no_and","kind":"negative"}
066377cd836af90f663a994d56dc	155	55	player	1798216060767	dice_added	1	{"faces":[1,1]}
066377cd836af90f663a994d56dc	156	55	player	1798216060767	reserve_changed	1	{"was":2,"value":3,"cause":"complication"}
066377cd836af90f663a994d56dc	157	55	player	1798216060767	table_rolled	1	{"dice":[3,2],"rolled_by":"server","table":"interrupt","title":"Interrupt","result":"alarm","use":"story","for_rule":"B9"}
066377cd836af90f663a994d56dc	171	60	player	1798216060795	die_placed	1	{"die":1,"trait":"Amnesia","kind":"negative"}
066377cd836af90f663a994d56dc	172	60	player	1798216060795	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd836af90f663a994d56dc	173	61	player	1798216060800	result_overridden	1	{"result_seq":110,"table":"dramatic_move","title":"Dramatic Moves","result":"something else","current":false}
066377cd836af90f663a994d56dc	174	62	player	1798216060805	die_placed	1	{"die":1,"trait":"bleeding","kind":"negative"}
066377cd836af90f663a994d56dc	175	62	player	1798216060805	trait_changed	1	{"trait":"bleeding","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd836af90f663a994d56dc	176	62	player	1798216060805	mark_earned	1	{"marks":2,"negative":19,"positive":1}
066377cd836af90f663a994d56dc	177	62	player	1798216060805	table_rolled	1	{"dice":[4,4],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Bring in someone interesting with an agenda","use":"story","for_rule":"B12"}
066377cd836af90f663a994d56dc	178	63	player	1798216060809	trait_eased	1	{"trait":"phobia 2"}
066377cd836af90f663a994d56dc	179	63	player	1798216060809	trait_changed	1	{"trait":"phobia 2","kind":"negative","was":1,"value":0,"cause":"eased"}
066377cd836af90f663a994d56dc	189	68	player	1798216060839	question_answered	1	{"die":4,"result":"yes","reading":"yes_but","kind":"negative"}
066377cd836af90f663a994d56dc	190	69	player	1798216060843	die_placed	1	{"die":4,"trait":"broken rib","kind":"negative"}
066377cd836af90f663a994d56dc	191	69	player	1798216060843	trait_changed	1	{"trait":"broken rib","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd836af90f663a994d56dc	192	70	player	1798216060847	result_overridden	1	{"result_seq":85,"table":"location","title":"Locations","result":"something else","current":true}
066377cd836af90f663a994d56dc	193	71	player	1798216060850	die_placed	1	{"die":1,"trait":"Amnesia","kind":"negative"}
066377cd836af90f663a994d56dc	194	71	player	1798216060850	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd836af90f663a994d56dc	195	71	player	1798216060850	table_rolled	1	{"dice":[1,1],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Put someone in a high-stakes or compromising position","use":"story","for_rule":"B12"}
066377cd836af90f663a994d56dc	196	72	player	1798216060856	pool_declared	1	{"question":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","spend":null,"reserve":1,"size":2,"against":["bleeding","phobia","Amnesia","trick knee","sprain","broken rib","exhausted"],"penalty":18}
066377cd836af90f663a994d56dc	197	72	player	1798216060856	reserve_changed	1	{"was":3,"value":2,"cause":"spent"}
066377cd836af90f663a994d56dc	198	72	player	1798216060856	pool_rolled	1	{"dice":[6,4],"rolled_by":"server","reduced":[1,1]}
066377cd836af90f663a994d56dc	218	78	player	1798216060883	story_narrated	1	{"text":"Time passes."}
066377cd836af90f663a994d56dc	219	79	player	1798216060888	denouement_began	1	{}
066377cd836af90f663a994d56dc	220	79	player	1798216060888	table_rolled	1	{"dice":[4,3],"rolled_by":"server","table":"big_reveal","title":"Big Reveal","result":"it was all a lie","use":"story","for_rule":"B17"}
066377cd836af90f663a994d56dc	221	79	player	1798216060888	table_rolled	1	{"dice":[2,3],"rolled_by":"server","table":"ending_keyword","title":"Keywords to End Things","result":"construct","use":"story","for_rule":"B17"}
066377cd836af90f663a994d56dc	222	79	player	1798216060888	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"escalation","title":"Escalation","result":"real bad guy revealed","use":"story","for_rule":"B17"}
066377cd836af90f663a994d56dc	223	80	player	1798216060893	game_finished	1	{"kind":"memory_lost","outcomes":[]}
066377cd8a16e795c06ca8c0fbf4	71	25	bot:shrewd	1798216061323	die_placed	1	{"die":2,"trait":"Dehydrated","kind":"negative"}
066377cd836af90f663a994d56dc	170	59	player	1798216060789	trait_changed	1	{"trait":"exhausted","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd836af90f663a994d56dc	180	64	player	1798216060815	trait_eased	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","trait":"broken rib"}
066377cd836af90f663a994d56dc	181	64	player	1798216060815	trait_changed	1	{"trait":"broken rib","kind":"negative","was":3,"value":2,"cause":"eased"}
066377cd836af90f663a994d56dc	182	65	player	1798216060821	trait_eased	1	{"text":"It is getting better.","trait":"Amnesia"}
066377cd836af90f663a994d56dc	183	65	player	1798216060821	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":3,"value":2,"cause":"eased"}
066377cd836af90f663a994d56dc	184	65	player	1798216060821	table_rolled	1	{"dice":[4,4],"rolled_by":"server","table":"missing_piece","title":"Missing Pieces","result":"mission","use":"story","for_rule":"B15"}
066377cd836af90f663a994d56dc	185	66	player	1798216060827	story_narrated	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé"}
066377cd836af90f663a994d56dc	186	67	player	1798216060832	pool_declared	1	{"question":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","spend":{"trait":"lucky","dice":1},"reserve":0,"size":2,"against":["phobia","broken rib"],"penalty":5}
066377cd836af90f663a994d56dc	187	67	player	1798216060832	trait_changed	1	{"trait":"lucky","kind":"positive","was":1,"value":0,"cause":"spent"}
066377cd836af90f663a994d56dc	188	67	player	1798216060832	pool_rolled	1	{"dice":[6,4],"rolled_by":"server","reduced":[1,4]}
066377cd836af90f663a994d56dc	199	73	player	1798216060861	question_answered	1	{"die":1,"result":"no","reading":"no_and","kind":"negative"}
066377cd836af90f663a994d56dc	200	73	player	1798216060861	dice_added	1	{"faces":[1,1]}
066377cd836af90f663a994d56dc	201	73	player	1798216060861	reserve_changed	1	{"was":2,"value":3,"cause":"complication"}
066377cd836af90f663a994d56dc	202	73	player	1798216060861	table_rolled	1	{"dice":[6,1],"rolled_by":"server","table":"interrupt","title":"Interrupt","result":"bribe","use":"story","for_rule":"B9"}
066377cd836af90f663a994d56dc	203	74	player	1798216060866	trait_requested	1	{"kind":"negative"}
066377cd836af90f663a994d56dc	204	74	player	1798216060866	table_rolled	1	{"dice":[1,2],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"trick knee","use":"sheet","for_rule":"B10"}
066377cd836af90f663a994d56dc	205	74	player	1798216060866	die_placed	1	{"die":1,"trait":"trick knee 2","kind":"negative"}
066377cd836af90f663a994d56dc	206	74	player	1798216060866	trait_changed	1	{"trait":"trick knee 2","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd836af90f663a994d56dc	207	75	player	1798216060870	die_placed	1	{"die":1,"trait":"staggered","kind":"negative"}
066377cd836af90f663a994d56dc	208	75	player	1798216060870	trait_changed	1	{"trait":"staggered","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd836af90f663a994d56dc	209	76	player	1798216060874	die_placed	1	{"die":1,"trait":"bleeding","kind":"negative"}
066377cd836af90f663a994d56dc	210	76	player	1798216060874	trait_changed	1	{"trait":"bleeding","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd836af90f663a994d56dc	211	77	player	1798216060878	trait_requested	1	{"kind":"negative"}
066377cd836af90f663a994d56dc	212	77	player	1798216060878	table_rolled	1	{"dice":[3,5],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"exhausted","use":"sheet","for_rule":"B10"}
066377cd836af90f663a994d56dc	213	77	player	1798216060878	die_placed	1	{"die":1,"trait":"exhausted","kind":"negative"}
066377cd836af90f663a994d56dc	214	77	player	1798216060878	trait_changed	1	{"trait":"exhausted","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd836af90f663a994d56dc	215	77	player	1798216060878	mark_earned	1	{"marks":3,"negative":22,"positive":0}
066377cd836af90f663a994d56dc	216	77	player	1798216060878	memory_lost	1	{}
066377cd836af90f663a994d56dc	217	77	player	1798216060878	table_rolled	1	{"dice":[5,2],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Turn the hero's action or intent back on them","use":"story","for_rule":"B12"}
066377cd8a16e795c06ca8c0fbf4	7	1	bot:shrewd	1798216061169	hero_woke	1	{"text":"I woke on a heap of fishing net, with the sky swinging overhead. The boat had no wake and no land near her. I tried to think when I had come aboard, then tried for anything earlier, and got only water. On a string around my neck hung a peg of pale wood, no thicker than a pencil. It had been cut with great care, and then bitten.","starting_trait":null}
066377cd8a16e795c06ca8c0fbf4	8	1	bot:shrewd	1798216061169	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"starting_trait","title":"Starting Traits","result":"skilled","use":"sheet","for_rule":"B1"}
066377cd8a16e795c06ca8c0fbf4	9	1	bot:shrewd	1798216061169	trait_changed	1	{"trait":"skilled","kind":"positive","was":0,"value":3,"cause":"waking"}
066377cd8a16e795c06ca8c0fbf4	10	1	bot:shrewd	1798216061169	table_rolled	1	{"dice":[2,1],"rolled_by":"server","table":"interrupt","title":"Interrupt","result":"ambush","use":"story","for_rule":"B1"}
066377cd8a16e795c06ca8c0fbf4	11	1	bot:shrewd	1798216061169	table_rolled	1	{"dice":[4],"rolled_by":"server","table":"oddity_a","title":"Oddity, part A","result":"forced","use":"story","for_rule":"B1"}
066377cd8a16e795c06ca8c0fbf4	12	1	bot:shrewd	1798216061169	table_rolled	1	{"dice":[1,2],"rolled_by":"server","table":"oddity_b","title":"Oddity, part B","result":"stigmata","use":"story","for_rule":"B1"}
066377cd8a16e795c06ca8c0fbf4	72	25	bot:shrewd	1798216061323	trait_changed	1	{"trait":"Dehydrated","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	1	0	player	1798216060901	session_started	1	{"game":"blank-slate","rules_version":1,"seed":"golden-0","dice_mode":"server","options":{"reserve":7,"outcome_prices":{"survive":1,"goal":3,"enemy":3},"names":{"amnesia":"Amnesia","seize_fate":"Seize Fate","missing_piece":"Missing Pieces"}}}
066377cd8a16e795c06ca8c0fbf4	2	0	player	1798216060901	scene_started	1	{"scene":1,"duress":false}
066377cd8a16e795c06ca8c0fbf4	3	0	player	1798216060901	table_rolled	1	{"dice":[1,1],"rolled_by":"server","table":"location","title":"Locations","result":"afloat","use":"story","for_rule":"B1"}
066377cd8a16e795c06ca8c0fbf4	4	0	player	1798216060901	table_rolled	1	{"dice":[1,4],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"want","use":"story","for_rule":"B1"}
066377cd8a16e795c06ca8c0fbf4	5	0	player	1798216060901	table_rolled	1	{"dice":[4,1],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"attack","use":"story","for_rule":"B1"}
066377cd8a16e795c06ca8c0fbf4	6	0	player	1798216060901	table_rolled	1	{"dice":[6,6],"rolled_by":"server","table":"action","title":"Action","result":"crush","use":"story","for_rule":"B1"}
066377cd8a16e795c06ca8c0fbf4	13	2	bot:shrewd	1798216061185	pool_declared	1	{"text":"There were calluses on my fingertips, small and exact. Somebody had spent years getting good at something, and I had inherited the hands. Under the deck lamp, a row of numbers came up on my forearm like a rash, then faded. I felt it being pushed on me, like a conjurer's choice.\\n\\nI had taken three steps when an arm came from behind the net winch and locked around my neck. “Finally,” a man breathed. “Now take me to the old violin.” I had no idea what he meant. My chin tucked itself, and my hips dropped without being asked.","question":"Can I break the chokehold of the man who waited for me to wake?","spend":{"trait":"skilled","dice":3},"reserve":2,"size":6,"against":["Amnesia"],"penalty":3}
066377cd8a16e795c06ca8c0fbf4	14	2	bot:shrewd	1798216061185	trait_changed	1	{"trait":"skilled","kind":"positive","was":3,"value":0,"cause":"spent"}
066377cd8a16e795c06ca8c0fbf4	15	2	bot:shrewd	1798216061185	reserve_changed	1	{"was":7,"value":5,"cause":"spent"}
066377cd8a16e795c06ca8c0fbf4	16	2	bot:shrewd	1798216061185	pool_rolled	1	{"dice":[4,5,4,5,3,3],"rolled_by":"server","reduced":[4,2,4,5,3,3]}
066377cd8a16e795c06ca8c0fbf4	18	4	bot:shrewd	1798216061196	die_placed	1	{"die":5,"trait":"Bruised throat","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	19	4	bot:shrewd	1798216061196	trait_changed	1	{"trait":"Bruised throat","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	26	8	bot:shrewd	1798216061219	die_placed	1	{"die":3,"trait":"Bruised throat","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	27	8	bot:shrewd	1798216061219	trait_changed	1	{"trait":"Bruised throat","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	34	11	bot:shrewd	1798216061247	pool_declared	1	{"text":"I heard my own laugh, younger and easier, from before I had anything much to worry about. I had made violins, in a room over a bakery. They were as good as any in the world and nobody wanted them, because I was alive and the varnish was new.\\n\\n“Show me your hands,” said someone from behind the net winch, and came out to count my fingers. “Thank heaven. I'm Anton Lindqvist, and you once reglued my cello. You hid the violin, and there are people tearing up floors for it. I just want my sister to play again.”\\n\\nA woman in rubber boots emptied a bucket across the slick deck, so that it ran around my feet. She dangled a live cable over the puddle. “Let's discuss the violin.” Her cable ran back past the net winch, just within reach. Behind my back, I began working its coupling loose.","question":"Can I cut the current before it reaches me?","spend":null,"reserve":2,"size":3,"against":["Shaking hands"],"penalty":1}
066377cd8a16e795c06ca8c0fbf4	35	11	bot:shrewd	1798216061247	reserve_changed	1	{"was":5,"value":3,"cause":"spent"}
066377cd8a16e795c06ca8c0fbf4	36	11	bot:shrewd	1798216061247	pool_rolled	1	{"dice":[4,4,5],"rolled_by":"server","reduced":[4,4,4]}
066377cd8a16e795c06ca8c0fbf4	42	15	bot:shrewd	1798216061263	die_placed	1	{"die":4,"trait":"Improviser","kind":"positive"}
066377cd8a16e795c06ca8c0fbf4	43	15	bot:shrewd	1798216061263	trait_changed	1	{"trait":"Improviser","kind":"positive","was":1,"value":2,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	44	15	bot:shrewd	1798216061263	table_rolled	1	{"dice":[1,4],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Tempt or provoke a reaction","use":"story","for_rule":"B12"}
066377cd8a16e795c06ca8c0fbf4	49	18	bot:shrewd	1798216061286	die_placed	1	{"die":4,"trait":"Skinned knees","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	50	18	bot:shrewd	1798216061286	trait_changed	1	{"trait":"Skinned knees","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	59	22	bot:shrewd	1798216061303	scene_ended	1	{"text":"A drawer slid open in my memory, and what lay inside was made for hurting people. A soloist's borrowed treasure had come in for repair, three hundred years old, and inside it I had found my own pencil mark. It was a copy I'd made for a display case. Somebody had sold the original.\\n\\nIn the end I left the stern on my own two feet, and they seemed to know where they were going.","scene":1}
066377cd8a16e795c06ca8c0fbf4	60	22	bot:shrewd	1798216061303	scene_started	1	{"scene":2,"duress":false}
066377cd8a16e795c06ca8c0fbf4	61	22	bot:shrewd	1798216061303	table_rolled	1	{"dice":[1,5],"rolled_by":"server","table":"location","title":"Locations","result":"in the jungle","use":"story","for_rule":"B2"}
066377cd8a16e795c06ca8c0fbf4	62	22	bot:shrewd	1798216061303	table_rolled	1	{"dice":[6,5],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"desire","use":"story","for_rule":"B2"}
066377cd8a16e795c06ca8c0fbf4	63	22	bot:shrewd	1798216061303	table_rolled	1	{"dice":[4,5],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"pain","use":"story","for_rule":"B2"}
066377cd8a16e795c06ca8c0fbf4	64	22	bot:shrewd	1798216061303	table_rolled	1	{"dice":[5,4],"rolled_by":"server","table":"action","title":"Action","result":"deceive","use":"story","for_rule":"B2"}
066377cd8a16e795c06ca8c0fbf4	65	22	bot:shrewd	1798216061303	table_rolled	1	{"dice":[3],"rolled_by":"server","table":"oddity_a","title":"Oddity, part A","result":"invisible","use":"story","for_rule":"B2"}
066377cd8a16e795c06ca8c0fbf4	66	22	bot:shrewd	1798216061303	table_rolled	1	{"dice":[2,4],"rolled_by":"server","table":"oddity_b","title":"Oddity, part B","result":"scent","use":"story","for_rule":"B2"}
066377cd8a16e795c06ca8c0fbf4	17	3	bot:shrewd	1798216061191	question_answered	1	{"text":"I threw him, and he fled on all fours. He had squeezed hard enough first that swallowing felt like gravel.","die":5,"result":"yes","reading":"yes_but","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	20	5	bot:shrewd	1798216061202	die_placed	1	{"die":4,"trait":"Close fighter","kind":"positive"}
066377cd8a16e795c06ca8c0fbf4	21	5	bot:shrewd	1798216061202	trait_changed	1	{"trait":"Close fighter","kind":"positive","was":0,"value":1,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	22	6	bot:shrewd	1798216061207	die_placed	1	{"die":4,"trait":"Seize Fate","kind":"positive"}
066377cd8a16e795c06ca8c0fbf4	23	6	bot:shrewd	1798216061207	trait_changed	1	{"trait":"Seize Fate","kind":"positive","was":0,"value":1,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	24	7	bot:shrewd	1798216061215	die_placed	1	{"die":3,"trait":"Bruised throat","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	25	7	bot:shrewd	1798216061215	trait_changed	1	{"trait":"Bruised throat","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	28	9	bot:shrewd	1798216061224	die_placed	1	{"die":2,"trait":"Shaking hands","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	29	9	bot:shrewd	1798216061224	trait_changed	1	{"trait":"Shaking hands","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	30	9	bot:shrewd	1798216061224	table_rolled	1	{"dice":[1,3],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Hurt someone or threaten to","use":"story","for_rule":"B12"}
066377cd8a16e795c06ca8c0fbf4	31	10	bot:shrewd	1798216061228	trait_eased	1	{"text":"Someone bigger used to grab me like that on a lawn, until the day I ducked.","trait":"Amnesia"}
066377cd8a16e795c06ca8c0fbf4	32	10	bot:shrewd	1798216061228	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":3,"value":2,"cause":"eased"}
066377cd8a16e795c06ca8c0fbf4	33	10	bot:shrewd	1798216061228	table_rolled	1	{"dice":[5,3],"rolled_by":"server","table":"missing_piece","title":"Missing Pieces","result":"past","use":"story","for_rule":"B15"}
066377cd8a16e795c06ca8c0fbf4	37	12	bot:shrewd	1798216061251	question_answered	1	{"text":"The coupling parted, and the last of the current went up my arm. She ran off while I was still twitching.","die":4,"result":"yes","reading":"yes_but","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	38	13	bot:shrewd	1798216061255	die_placed	1	{"die":4,"trait":"Shocked","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	39	13	bot:shrewd	1798216061255	trait_changed	1	{"trait":"Shocked","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	40	14	bot:shrewd	1798216061259	die_placed	1	{"die":4,"trait":"Improviser","kind":"positive"}
066377cd8a16e795c06ca8c0fbf4	41	14	bot:shrewd	1798216061259	trait_changed	1	{"trait":"Improviser","kind":"positive","was":0,"value":1,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	45	16	bot:shrewd	1798216061279	pool_declared	1	{"text":"My pocket began to ring. “Ursula Kowalski, from the Foundation,” said a voice like warm milk, with a metronome going behind it. “I bought you your first set of tools, my dear. Let me put the violin somewhere safe, and you with it.”\\n\\nA girl skipped past the net winch, humming six notes that raised the hair on my arms. She looked back to be sure I had heard, and ran. It had to be bait. I went after her anyway, cutting across the stern to beat her to the engine hatch.","question":"Can I catch the girl who knows my song?","spend":null,"reserve":2,"size":3,"against":["Amnesia"],"penalty":2}
066377cd8a16e795c06ca8c0fbf4	46	16	bot:shrewd	1798216061279	reserve_changed	1	{"was":3,"value":1,"cause":"spent"}
066377cd8a16e795c06ca8c0fbf4	47	16	bot:shrewd	1798216061279	pool_rolled	1	{"dice":[6,2,3],"rolled_by":"server","reduced":[4,2,3]}
066377cd8a16e795c06ca8c0fbf4	48	17	bot:shrewd	1798216061283	question_answered	1	{"text":"I headed her off with a slide that skinned both knees. She admitted there were men waiting outside, and went to tell them no.","die":4,"result":"yes","reading":"yes_but","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	51	19	bot:shrewd	1798216061290	die_placed	1	{"die":3,"trait":"Skinned knees","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	52	19	bot:shrewd	1798216061290	trait_changed	1	{"trait":"Skinned knees","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	53	20	bot:shrewd	1798216061295	die_placed	1	{"die":2,"trait":"Skinned knees","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	54	20	bot:shrewd	1798216061295	trait_changed	1	{"trait":"Skinned knees","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	55	20	bot:shrewd	1798216061295	table_rolled	1	{"dice":[6,6],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Offer a hard bargain or an unpalatable choice","use":"story","for_rule":"B12"}
066377cd8a16e795c06ca8c0fbf4	56	21	bot:shrewd	1798216061299	trait_eased	1	{"text":"I knew how the tune went on. Somebody used to sing it flat.","trait":"Amnesia"}
066377cd8a16e795c06ca8c0fbf4	57	21	bot:shrewd	1798216061299	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":2,"value":1,"cause":"eased"}
066377cd8a16e795c06ca8c0fbf4	58	21	bot:shrewd	1798216061299	table_rolled	1	{"dice":[3,6],"rolled_by":"server","table":"missing_piece","title":"Missing Pieces","result":"weapon","use":"story","for_rule":"B15"}
066377cd8a16e795c06ca8c0fbf4	67	23	bot:shrewd	1798216061314	pool_declared	1	{"text":"The track gave out deep in the jungle, at a clearing above a brown river. Surveyors had camped there once. Vines had come in through their tent and gone out the other side. Anton had talked his way along behind me, one lie at a time, and arrived hoarse.\\n\\nA leather strap lay on the leaf litter, bitten nearly through. Near the fallen trunk the air smelled of birthday candles, just blown out.\\n\\nSomebody beyond the gap in the vines was whistling a slow movement, perfectly in tune. The whistling stopped. “My name is Sabine Novak. My employer has paid for the old violin, and I have never missed a delivery.” The tune picked up at the next bar and receded.\\n\\nA gold miner poled up to the riverbank with a can of clean water. “River'll kill you,” he said. “This costs one name. Who's paying to find you?” I looked at his illegal dredge and asked what the river police paid for names.","question":"Can I get clean water from the gold miner without paying his price?","spend":null,"reserve":1,"size":2,"against":["Amnesia","Shocked"],"penalty":2}
066377cd8a16e795c06ca8c0fbf4	68	23	bot:shrewd	1798216061314	reserve_changed	1	{"was":1,"value":0,"cause":"spent"}
066377cd8a16e795c06ca8c0fbf4	69	23	bot:shrewd	1798216061314	pool_rolled	1	{"dice":[2,4],"rolled_by":"server","reduced":[2,2]}
066377cd8a16e795c06ca8c0fbf4	70	24	bot:shrewd	1798216061320	question_answered	1	{"text":"He left the can and agreed that we had never met. It held one mouthful, and my tongue stayed like felt.","die":2,"result":"yes","reading":"yes_but","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	77	27	bot:shrewd	1798216061330	trait_eased	1	{"text":"I had once watched somebody haggle like that over a melon, and walk away twice.","trait":"Amnesia"}
066377cd8a16e795c06ca8c0fbf4	78	27	bot:shrewd	1798216061330	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":1,"value":0,"cause":"eased"}
066377cd8a16e795c06ca8c0fbf4	79	27	bot:shrewd	1798216061330	table_rolled	1	{"dice":[4,6],"rolled_by":"server","table":"missing_piece","title":"Missing Pieces","result":"weapon","use":"story","for_rule":"B15"}
066377cd8a16e795c06ca8c0fbf4	80	27	bot:shrewd	1798216061330	amnesia_cleared	1	{"trait":"Amnesia","times":1}
066377cd8a16e795c06ca8c0fbf4	81	27	bot:shrewd	1798216061330	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":0,"value":3,"cause":"relapse"}
066377cd8a16e795c06ca8c0fbf4	82	27	bot:shrewd	1798216061330	table_rolled	1	{"dice":[6],"rolled_by":"server","table":"escalation","title":"Escalation","result":"Big Reveal","use":"story","for_rule":"B16"}
066377cd8a16e795c06ca8c0fbf4	83	27	bot:shrewd	1798216061330	table_rolled	1	{"dice":[3,2],"rolled_by":"server","table":"big_reveal","title":"Big Reveal","result":"you had it all along","use":"story","for_rule":"B16"}
066377cd8a16e795c06ca8c0fbf4	84	27	bot:shrewd	1798216061330	table_rolled	1	{"dice":[4,5],"rolled_by":"server","table":"ending_keyword","title":"Keywords to End Things","result":"demon","use":"story","for_rule":"B16"}
066377cd8a16e795c06ca8c0fbf4	95	29	bot:shrewd	1798216061365	pool_declared	1	{"text":"Sound died in the observation room; even my footsteps were swallowed. Shelves of dated tapes covered one wall. Another was one-way glass, with a handprint on the far side at just my height. I had bitten one of Novak's people on the way here, and now he paid me back with interest. His friends finally pulled him away. It had cost Anton a watch and a ring to follow me, and he showed me the bare places.\\n\\nI reached for a metal clipboard, and my fingers closed on nothing. It lay a yard to the left.\\n\\nA whiff of struck matches crossed the observation room. On the gray carpet tile was a row of scorch marks, spaced like footsteps, and narrower than any shoe.\\n\\nA stranger stood under the red recording light, pricing my shoes through a jeweler's glass. “Umberto Grady, recovery agent. The insurers pay ten percent on the old violin, and I'd go halves with you, roughly.” I asked how roughly, but he had already stepped out of sight.\\n\\nI turned up the console's microphone to listen in on the next room, and heard breathing. When I held my breath, it stopped. The room being monitored was this one. I killed the lamp and went along the back wall, looking for a second pane of glass.","question":"Can I find who is observing the observation room?","spend":null,"reserve":3,"size":4,"against":["Amnesia"],"penalty":3}
066377cd8a16e795c06ca8c0fbf4	96	29	bot:shrewd	1798216061365	reserve_changed	1	{"was":7,"value":4,"cause":"spent"}
066377cd8a16e795c06ca8c0fbf4	97	29	bot:shrewd	1798216061365	pool_rolled	1	{"dice":[1,1,1,1],"rolled_by":"server","reduced":[1,1,1,1]}
066377cd8a16e795c06ca8c0fbf4	98	30	bot:shrewd	1798216061372	question_answered	1	{"text":"A flash went off an inch from my eyes. “Thank you,” said the wall, while I groped about. “That one's for distribution.”","die":1,"result":"no","reading":"no_and","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	99	30	bot:shrewd	1798216061372	dice_added	1	{"faces":[1,1]}
066377cd8a16e795c06ca8c0fbf4	100	30	bot:shrewd	1798216061372	reserve_changed	1	{"was":4,"value":5,"cause":"complication"}
066377cd8a16e795c06ca8c0fbf4	101	30	bot:shrewd	1798216061372	table_rolled	1	{"dice":[4,4],"rolled_by":"server","table":"interrupt","title":"Interrupt","result":"seduction","use":"story","for_rule":"B9"}
066377cd8a16e795c06ca8c0fbf4	112	36	bot:shrewd	1798216061409	die_placed	1	{"die":1,"trait":"Watched","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	113	36	bot:shrewd	1798216061409	trait_changed	1	{"trait":"Watched","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	114	36	bot:shrewd	1798216061409	mark_earned	1	{"marks":1,"negative":19,"positive":4}
066377cd8a16e795c06ca8c0fbf4	115	36	bot:shrewd	1798216061409	table_rolled	1	{"dice":[5,2],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Turn the hero's action or intent back on them","use":"story","for_rule":"B12"}
066377cd8a16e795c06ca8c0fbf4	116	37	bot:shrewd	1798216061416	trait_eased	1	{"text":"I had once looked behind a mirror, quite sure that the other room was there.","trait":"Amnesia"}
066377cd8a16e795c06ca8c0fbf4	117	37	bot:shrewd	1798216061416	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":3,"value":2,"cause":"eased"}
066377cd8a16e795c06ca8c0fbf4	118	37	bot:shrewd	1798216061416	table_rolled	1	{"dice":[3,1],"rolled_by":"server","table":"missing_piece","title":"Missing Pieces","result":"lover","use":"story","for_rule":"B15"}
066377cd8a16e795c06ca8c0fbf4	124	40	bot:shrewd	1798216061450	die_placed	1	{"die":4,"trait":"Burned hand","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	125	40	bot:shrewd	1798216061450	trait_changed	1	{"trait":"Burned hand","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	130	43	bot:shrewd	1798216061467	die_placed	1	{"die":2,"trait":"Coughing","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	131	43	bot:shrewd	1798216061467	trait_changed	1	{"trait":"Coughing","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	149	51	bot:shrewd	1798216061528	trait_eased	1	{"text":"I had crept up on someone that way once, to cover their eyes and say, “Guess.”","trait":"Amnesia"}
066377cd8a16e795c06ca8c0fbf4	150	51	bot:shrewd	1798216061528	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":1,"value":0,"cause":"eased"}
066377cd8a16e795c06ca8c0fbf4	151	51	bot:shrewd	1798216061528	table_rolled	1	{"dice":[1,5],"rolled_by":"server","table":"missing_piece","title":"Missing Pieces","result":"face","use":"story","for_rule":"B15"}
066377cd8a16e795c06ca8c0fbf4	152	51	bot:shrewd	1798216061528	amnesia_cleared	1	{"trait":"Amnesia","times":2}
066377cd8a16e795c06ca8c0fbf4	153	51	bot:shrewd	1798216061528	denouement_began	1	{}
066377cd8a16e795c06ca8c0fbf4	154	51	bot:shrewd	1798216061528	table_rolled	1	{"dice":[6,3],"rolled_by":"server","table":"big_reveal","title":"Big Reveal","result":"bigger enemies arrive","use":"story","for_rule":"B17"}
066377cd9539c8f9f980f4570a79	33	13	player	1798216061697	benefit_chosen	1	{"benefit":"bonus"}
066377cd8a16e795c06ca8c0fbf4	73	26	bot:shrewd	1798216061326	die_placed	1	{"die":2,"trait":"Dehydrated","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	74	26	bot:shrewd	1798216061326	trait_changed	1	{"trait":"Dehydrated","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	75	26	bot:shrewd	1798216061326	table_rolled	1	{"dice":[3,2],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Reveal an unexpected danger or cost","use":"story","for_rule":"B12"}
066377cd8a16e795c06ca8c0fbf4	76	26	bot:shrewd	1798216061326	reserve_emptied	1	{}
066377cd8a16e795c06ca8c0fbf4	104	32	bot:shrewd	1798216061383	die_placed	1	{"die":1,"trait":"Dazzled","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	105	32	bot:shrewd	1798216061383	trait_changed	1	{"trait":"Dazzled","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	110	35	bot:shrewd	1798216061404	die_placed	1	{"die":1,"trait":"Watched","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	111	35	bot:shrewd	1798216061404	trait_changed	1	{"trait":"Watched","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	123	39	bot:shrewd	1798216061445	question_answered	1	{"text":"I got it out, finishing the last of it with my bare palm, which blistered at once.","die":4,"result":"yes","reading":"yes_but","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	132	44	bot:shrewd	1798216061472	die_placed	1	{"die":1,"trait":"Coughing","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	133	44	bot:shrewd	1798216061472	trait_changed	1	{"trait":"Coughing","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	134	44	bot:shrewd	1798216061472	table_rolled	1	{"dice":[1,2],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Reveal an unexpected danger or cost","use":"story","for_rule":"B12"}
066377cd8a16e795c06ca8c0fbf4	135	45	bot:shrewd	1798216061479	trait_eased	1	{"text":"This wasn't the first fire of mine to get away from me.","trait":"Amnesia"}
066377cd8a16e795c06ca8c0fbf4	136	45	bot:shrewd	1798216061479	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":2,"value":1,"cause":"eased"}
066377cd8a16e795c06ca8c0fbf4	137	45	bot:shrewd	1798216061479	table_rolled	1	{"dice":[2,6],"rolled_by":"server","table":"missing_piece","title":"Missing Pieces","result":"mentor","use":"story","for_rule":"B15"}
066377cd8a16e795c06ca8c0fbf4	141	47	bot:shrewd	1798216061506	question_answered	1	{"text":"I got the notebook, and he got an elbow into my ribs before he ran. Anton shredded it page by page.","die":5,"result":"yes","reading":"yes_but","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	144	49	bot:shrewd	1798216061517	die_placed	1	{"die":4,"trait":"Light-footed","kind":"positive"}
066377cd8a16e795c06ca8c0fbf4	145	49	bot:shrewd	1798216061517	trait_changed	1	{"trait":"Light-footed","kind":"positive","was":0,"value":1,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	146	50	bot:shrewd	1798216061523	die_placed	1	{"die":1,"trait":"Bruised ribs","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	147	50	bot:shrewd	1798216061523	trait_changed	1	{"trait":"Bruised ribs","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	148	50	bot:shrewd	1798216061523	table_rolled	1	{"dice":[5,3],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Show something awful off-screen","use":"story","for_rule":"B12"}
066377cd8a16e795c06ca8c0fbf4	169	55	bot:shrewd	1798216061574	die_placed	1	{"die":4,"trait":"Grazed","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	170	55	bot:shrewd	1798216061574	trait_changed	1	{"trait":"Grazed","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	175	57	bot:shrewd	1798216061585	outcome_bought	1	{"text":"Something hit my head, and the old blankness rose to take me. I held on to the roar of small talk until it drained away, leaving me alive.","outcome":"survive","price":1}
066377cd8a16e795c06ca8c0fbf4	176	57	bot:shrewd	1798216061585	trait_changed	1	{"trait":"Seize Fate","kind":"positive","was":1,"value":0,"cause":"outcome"}
066377cd9539c8f9f980f4570a79	9	3	player	1798216061648	card_requested	1	{"text":"So it goes.","cause":"setup","kind":null,"card":null}
066377cd9539c8f9f980f4570a79	10	3	player	1798216061648	choice_rolled	1	{"dice":[2],"rolled_by":"server","among":["ally","resource"],"result":"resource"}
066377cd9539c8f9f980f4570a79	11	3	player	1798216061648	table_rolled	1	{"dice":[6],"rolled_by":"server","table":"resource","title":"Resources","result":"a skill","use":"sheet","for_rule":"S3"}
066377cd9539c8f9f980f4570a79	12	3	player	1798216061648	card_gained	1	{"cause":"setup","card":"a skill","kind":"resource"}
066377cd9539c8f9f980f4570a79	21	7	player	1798216061668	beat_advanced	1	{"sequence":"setup","beat":3,"title":"Catalyst","picks":{}}
066377cd9539c8f9f980f4570a79	22	7	player	1798216061668	table_rolled	1	{"dice":[4],"rolled_by":"server","table":"catalyst","title":"Catalyst","result":"caught in the act","use":"story","for_rule":"S17"}
066377cd9539c8f9f980f4570a79	27	11	player	1798216061688	result_overridden	1	{"result_seq":22,"table":"catalyst","title":"Catalyst","result":"something else","current":true}
066377cd9539c8f9f980f4570a79	34	14	player	1798216061701	complication_opened	1	{"cause":"cost","complication":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé"}
066377cd9539c8f9f980f4570a79	35	15	player	1798216061706	roll_declared	1	{"action":"I push my luck.","am":false,"does":false,"word":"gutsy","condition":"angry","card":null,"reserve":0,"bonus_forward":true,"bonus":3,"core":false,"hindered_by":null,"resolves":null}
066377cd9539c8f9f980f4570a79	39	18	player	1798216061722	result_overridden	1	{"result_seq":22,"table":"catalyst","title":"Catalyst","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
066377cd9539c8f9f980f4570a79	40	19	player	1798216061727	benefit_requested	1	{}
066377cd9539c8f9f980f4570a79	41	19	player	1798216061727	choice_rolled	1	{"dice":[1],"rolled_by":"server","among":["uncheck_ally","condition","bonus","resolve_complication","currency"],"result":"uncheck_ally"}
066377cd9539c8f9f980f4570a79	42	19	player	1798216061727	benefit_chosen	1	{"benefit":"uncheck_ally"}
066377cda2353c7f526ea99e90f5	134	61	player	1798216062720	card_lost	1	{"cause":"sequence","card":"a power","kind":"resource"}
066377cd8a16e795c06ca8c0fbf4	85	28	bot:shrewd	1798216061334	scene_ended	1	{"text":"My palm remembered a cold weight, and how much heavier it had been than it looked. I had been too proud of fooling everyone to speak. The soloist, Anton's sister, knew her sound had changed and blamed her hands. She practiced until a tendon tore, and I let her.\\n\\nThe tune I kept humming had words, and under the rush of the river I finally heard them. I had made them up myself, a jingle to lead me back to the violin. So far I had only the first verse.\\n\\nI told my feet to run, and they thought it over too long. Novak's people tied them together.","scene":2}
066377cd8a16e795c06ca8c0fbf4	86	28	bot:shrewd	1798216061334	scene_started	1	{"scene":3,"duress":true}
066377cd8a16e795c06ca8c0fbf4	87	28	bot:shrewd	1798216061334	reserve_changed	1	{"was":0,"value":7,"cause":"refill"}
066377cd8a16e795c06ca8c0fbf4	88	28	bot:shrewd	1798216061334	table_rolled	1	{"dice":[3],"rolled_by":"server","table":"duress","title":"Duress","result":"beating","use":"story","for_rule":"B4"}
066377cd8a16e795c06ca8c0fbf4	89	28	bot:shrewd	1798216061334	table_rolled	1	{"dice":[5,5],"rolled_by":"server","table":"location","title":"Locations","result":"an observation room","use":"story","for_rule":"B2"}
066377cd8a16e795c06ca8c0fbf4	90	28	bot:shrewd	1798216061334	table_rolled	1	{"dice":[1,5],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"envy","use":"story","for_rule":"B2"}
066377cd8a16e795c06ca8c0fbf4	91	28	bot:shrewd	1798216061334	table_rolled	1	{"dice":[6,6],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"machinery","use":"story","for_rule":"B2"}
066377cd8a16e795c06ca8c0fbf4	92	28	bot:shrewd	1798216061334	table_rolled	1	{"dice":[5,4],"rolled_by":"server","table":"action","title":"Action","result":"deceive","use":"story","for_rule":"B2"}
066377cd8a16e795c06ca8c0fbf4	93	28	bot:shrewd	1798216061334	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"oddity_a","title":"Oddity, part A","result":"unexpected","use":"story","for_rule":"B2"}
066377cd8a16e795c06ca8c0fbf4	94	28	bot:shrewd	1798216061334	table_rolled	1	{"dice":[6,3],"rolled_by":"server","table":"oddity_b","title":"Oddity, part B","result":"illusion","use":"story","for_rule":"B2"}
066377cd8a16e795c06ca8c0fbf4	102	31	bot:shrewd	1798216061377	die_placed	1	{"die":1,"trait":"Dazzled","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	103	31	bot:shrewd	1798216061377	trait_changed	1	{"trait":"Dazzled","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	106	33	bot:shrewd	1798216061390	die_placed	1	{"die":1,"trait":"Dazzled","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	107	33	bot:shrewd	1798216061390	trait_changed	1	{"trait":"Dazzled","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	108	34	bot:shrewd	1798216061397	die_placed	1	{"die":1,"trait":"Watched","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	109	34	bot:shrewd	1798216061397	trait_changed	1	{"trait":"Watched","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	119	38	bot:shrewd	1798216061439	pool_declared	1	{"text":"I remembered cold feet finding mine under a blanket, and not minding at all. The peg was a sound post, the part that gives a violin its voice. She had bitten it when she came to my shop, to keep from screaming, after I drew it out of the copy and told her.\\n\\nA piano was playing behind Kowalski's voice. “Shall I leave the phone beside it a moment?” she offered, and did.\\n\\nI lit a twist of rag behind the filing cabinet, wanting a little smoke to hide in. A draft from the keypad door took an interest. Soon I had a waist-high fire, and it was spreading. I raked a bare strip across the gray carpet tile with a metal clipboard and began smothering inward from the edges.","question":"Can I put out my own diversion?","spend":{"trait":"Improviser","dice":2},"reserve":2,"size":5,"against":["Amnesia","Shaking hands"],"penalty":3}
066377cd8a16e795c06ca8c0fbf4	120	38	bot:shrewd	1798216061439	trait_changed	1	{"trait":"Improviser","kind":"positive","was":2,"value":0,"cause":"spent"}
066377cd8a16e795c06ca8c0fbf4	121	38	bot:shrewd	1798216061439	reserve_changed	1	{"was":5,"value":3,"cause":"spent"}
066377cd8a16e795c06ca8c0fbf4	122	38	bot:shrewd	1798216061439	pool_rolled	1	{"dice":[4,2,2,2,4],"rolled_by":"server","reduced":[1,2,2,2,4]}
066377cd8a16e795c06ca8c0fbf4	126	41	bot:shrewd	1798216061455	die_placed	1	{"die":2,"trait":"Burned hand","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	127	41	bot:shrewd	1798216061455	trait_changed	1	{"trait":"Burned hand","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	128	42	bot:shrewd	1798216061460	die_placed	1	{"die":2,"trait":"Burned hand","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	129	42	bot:shrewd	1798216061460	trait_changed	1	{"trait":"Burned hand","kind":"negative","was":2,"value":3,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	138	46	bot:shrewd	1798216061499	pool_declared	1	{"text":"I smelled peppermint, and felt someone at my elbow, waiting for me to spot my own error. Kowalski had ordered that copy, and five before it. The Foundation lent my fakes to grateful young players and sold the originals abroad, and Kowalski sat in the front row at every debut, weeping.\\n\\nBehind the filing cabinet, Umberto was murmuring into a phone about eating vegetables and doing homework. “A supplier,” he snapped, seeing me.\\n\\nMy own cough came back to me, a second late, from behind the filing cabinet. A man sat there in headphones, with a notebook. They had every word Anton and I had said. I signed to Anton to keep chatting and crept around behind him, timing my steps to the whir of the recorders.","question":"Can I silence the listening post?","spend":null,"reserve":2,"size":3,"against":["Amnesia"],"penalty":1}
066377cd8a16e795c06ca8c0fbf4	139	46	bot:shrewd	1798216061499	reserve_changed	1	{"was":3,"value":1,"cause":"spent"}
066377cd8a16e795c06ca8c0fbf4	140	46	bot:shrewd	1798216061499	pool_rolled	1	{"dice":[6,4,1],"rolled_by":"server","reduced":[5,4,1]}
066377cd8a16e795c06ca8c0fbf4	142	48	bot:shrewd	1798216061512	die_placed	1	{"die":5,"trait":"Bruised ribs","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	143	48	bot:shrewd	1798216061512	trait_changed	1	{"trait":"Bruised ribs","kind":"negative","was":0,"value":1,"cause":"die"}
066377cd9539c8f9f980f4570a79	26	10	player	1798216061684	dice_rolled	1	{"dice":[1,2],"rolled_by":"player","bonus":4,"total":7,"result":"partial"}
066377cd9539c8f9f980f4570a79	31	13	player	1798216061697	benefit_requested	1	{}
066377cd9539c8f9f980f4570a79	32	13	player	1798216061697	choice_rolled	1	{"dice":[3],"rolled_by":"server","among":["uncheck_ally","condition","bonus","currency"],"result":"bonus"}
066377cd8a16e795c06ca8c0fbf4	155	51	bot:shrewd	1798216061528	table_rolled	1	{"dice":[1,2],"rolled_by":"server","table":"ending_keyword","title":"Keywords to End Things","result":"mythos","use":"story","for_rule":"B17"}
066377cd8a16e795c06ca8c0fbf4	156	51	bot:shrewd	1798216061528	table_rolled	1	{"dice":[3],"rolled_by":"server","table":"escalation","title":"Escalation","result":"knife in the back","use":"story","for_rule":"B17"}
066377cd8a16e795c06ca8c0fbf4	171	56	bot:shrewd	1798216061579	die_placed	1	{"die":3,"trait":"Grazed","kind":"negative"}
066377cd8a16e795c06ca8c0fbf4	172	56	bot:shrewd	1798216061579	trait_changed	1	{"trait":"Grazed","kind":"negative","was":1,"value":2,"cause":"die"}
066377cd8a16e795c06ca8c0fbf4	173	56	bot:shrewd	1798216061579	table_rolled	1	{"dice":[4,1],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Use the hero's Traits against them","use":"story","for_rule":"B12"}
066377cd8a16e795c06ca8c0fbf4	174	56	bot:shrewd	1798216061579	reserve_emptied	1	{}
066377cd8a16e795c06ca8c0fbf4	177	58	bot:shrewd	1798216061592	game_finished	1	{"text":"I slipped out with my hands tucked in my armpits, the only things I owned worth saving. The police came with me to the school cupboard, where the violin had acquired a sticker. Five more were traced, and Kowalski went to prison for all six. In the fall the soloist played for four minutes, scar and all. I listened from the corridor.\\n\\nAnton now complains about the scales coming through the wall, and never shuts the door on them. Novak missed a delivery at last, and is said to be teaching the prison choir. Word got around that Umberto had sold a customer, and now none of his phones ever rings.\\n\\nI have set the bitten peg in a new violin. The label inside has my own name on it, and this year's date.","kind":"remembered","outcomes":["survive"]}
066377cd9539c8f9f980f4570a79	1	0	player	1798216061630	session_started	1	{"game":"six-feet-under","rules_version":1,"seed":"golden","dice_mode":"manual","options":{}}
066377cd9539c8f9f980f4570a79	2	0	player	1798216061630	sequence_started	1	{"sequence":"setup","stage":1,"bought":false,"core_owed":true,"due":[]}
066377cd9539c8f9f980f4570a79	13	4	player	1798216061652	result_overridden	1	{"result_seq":5,"table":"setup_location","title":"Setup locations","result":"something else","current":true}
066377cd9539c8f9f980f4570a79	23	8	player	1798216061673	beat_advanced	1	{"sequence":"setup","beat":4,"title":"The choice","picks":{}}
066377cd9539c8f9f980f4570a79	28	12	player	1798216061692	roll_accepted	1	{}
066377cd9539c8f9f980f4570a79	29	12	player	1798216061692	roll_settled	1	{"result":"partial"}
066377cd9539c8f9f980f4570a79	30	12	player	1798216061692	reserve_changed	1	{"cause":"roll","was":1,"value":0}
066377cd9539c8f9f980f4570a79	36	16	player	1798216061711	dice_rolled	1	{"dice":[4,5],"rolled_by":"server","bonus":3,"total":12,"result":"success"}
066377cd9539c8f9f980f4570a79	43	20	player	1798216061732	card_unchecked	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"benefit","card":"a lover"}
066377cd9539c8f9f980f4570a79	47	24	player	1798216061755	roll_declared	1	{"action":"I push my luck.","am":true,"does":true,"word":"decisive","condition":null,"card":null,"reserve":0,"bonus_forward":false,"bonus":3,"core":false,"hindered_by":null,"resolves":null}
066377cd9539c8f9f980f4570a79	56	28	player	1798216061778	oracle_asked	1	{"question":null,"first":"yes","second":"no","likelier":"first"}
066377cd9539c8f9f980f4570a79	60	32	player	1798216061799	dice_rolled	1	{"dice":[6,6],"rolled_by":"server","bonus":2,"total":14,"result":"success"}
066377cd9539c8f9f980f4570a79	67	35	player	1798216061812	benefit_chosen	1	{"benefit":"condition"}
066377cd9539c8f9f980f4570a79	68	36	player	1798216061816	condition_gained	1	{"text":"So it goes.","cause":"benefit","condition":"paralyzed"}
066377cd9539c8f9f980f4570a79	72	39	player	1798216061829	word_lost	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","word":"cynical"}
066377cd9539c8f9f980f4570a79	73	40	player	1798216061870	event_noted	1	{"slot":13,"note":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé"}
066377cd9539c8f9f980f4570a79	74	41	player	1798216061875	sequence_ended	1	{"sequence":"setup","next":"interlude","buying":false,"picks":{"rest_location":"in a memory","subplot_person":"lover"}}
066377cd9539c8f9f980f4570a79	75	41	player	1798216061875	sequence_started	1	{"sequence":"interlude","stage":2,"bought":false,"core_owed":true,"due":["add_or_uncheck_resource"]}
066377cd9539c8f9f980f4570a79	76	41	player	1798216061875	beat_advanced	1	{"sequence":"interlude","beat":1,"title":"Subplot","picks":{}}
066377cd9539c8f9f980f4570a79	77	41	player	1798216061875	event_noted	1	{"slot":14,"note":"Subplot"}
066377cd9539c8f9f980f4570a79	80	44	player	1798216061886	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":true,"does":false,"word":null,"condition":"paralyzed","card":"a partner","reserve":0,"bonus_forward":false,"bonus":3,"core":false,"hindered_by":"paralyzed","resolves":null}
066377cd9539c8f9f980f4570a79	81	44	player	1798216061886	card_checked	1	{"card":"a partner"}
066377cd9539c8f9f980f4570a79	86	48	player	1798216061898	card_unchecked	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"benefit","card":"a partner"}
066377cd9539c8f9f980f4570a79	91	51	player	1798216061908	threat_accepted	1	{}
066377cd8a16e795c06ca8c0fbf4	157	52	bot:shrewd	1798216061535	scene_ended	1	{"text":"I remembered a profile against a rainy window, and then, slowly, it turned toward me. I had stolen the violin back from the shipper and hung it in a school music cupboard among thirty cheap ones. That night someone was waiting in my workshop, behind the door, with my own mallet.\\n\\nOne of Novak's toughest men ran across the observation room, straight past me, without his shoes. “They've sent the auditors,” he sobbed. Beyond the keypad door, something was being done very quietly to the rest.\\n\\nI brushed the dirt of the observation room off my knees and went looking for the next piece of myself.","scene":3}
066377cd8a16e795c06ca8c0fbf4	158	52	bot:shrewd	1798216061535	scene_started	1	{"scene":4,"duress":false}
066377cd8a16e795c06ca8c0fbf4	159	52	bot:shrewd	1798216061535	table_rolled	1	{"dice":[3,2],"rolled_by":"server","table":"location","title":"Locations","result":"a crowded ballroom","use":"story","for_rule":"B2"}
066377cd8a16e795c06ca8c0fbf4	160	52	bot:shrewd	1798216061535	table_rolled	1	{"dice":[5,5],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"mistake","use":"story","for_rule":"B2"}
066377cd8a16e795c06ca8c0fbf4	161	52	bot:shrewd	1798216061535	table_rolled	1	{"dice":[1,6],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"self-interest","use":"story","for_rule":"B2"}
066377cd8a16e795c06ca8c0fbf4	162	52	bot:shrewd	1798216061535	table_rolled	1	{"dice":[3,5],"rolled_by":"server","table":"action","title":"Action","result":"attack","use":"story","for_rule":"B2"}
066377cd8a16e795c06ca8c0fbf4	163	52	bot:shrewd	1798216061535	table_rolled	1	{"dice":[4],"rolled_by":"server","table":"oddity_a","title":"Oddity, part A","result":"forced","use":"story","for_rule":"B2"}
066377cd8a16e795c06ca8c0fbf4	164	52	bot:shrewd	1798216061535	table_rolled	1	{"dice":[4,4],"rolled_by":"server","table":"oddity_b","title":"Oddity, part B","result":"attack","use":"story","for_rule":"B2"}
066377cd8a16e795c06ca8c0fbf4	165	53	bot:shrewd	1798216061562	pool_declared	1	{"text":"Three hundred people were waltzing in the ballroom, in aid of some charity. I stood at the edge in a borrowed jacket, with the marks of the journey still on my shoes. Anton had tried two wrong places first, and came into the ballroom still angry about the second.\\n\\n“Stand just there, by the chandelier,” Umberto said, and I did. Then he raised an arm and waved to Novak's people. “It was a very good offer,” he explained, backing out through the gilded archway.\\n\\nBeyond the gilded archway a hired man was muttering in a language that seemed to need a different throat. His partner shook him, and he asked what time it was.\\n\\n“Shall I?” asked Novak, at the gilded archway. “Not yet,” said Kowalski, strolling past into the ballroom. “We have always talked so nicely.”\\n\\nKowalski took Novak's gun and pointed it at my heart, using both hands. “Stay exactly where you are. I am quite prepared to do this myself.” Dead, I could never lead anyone to the old violin. I started walking across the parquet.","question":"Can I walk straight up to the gun?","spend":null,"reserve":1,"size":2,"against":["Burned hand"],"penalty":3}
066377cd8a16e795c06ca8c0fbf4	166	53	bot:shrewd	1798216061562	reserve_changed	1	{"was":1,"value":0,"cause":"spent"}
066377cd8a16e795c06ca8c0fbf4	167	53	bot:shrewd	1798216061562	pool_rolled	1	{"dice":[4,6],"rolled_by":"server","reduced":[4,3]}
066377cd8a16e795c06ca8c0fbf4	168	54	bot:shrewd	1798216061569	question_answered	1	{"text":"Kowalski fired, and the bullet tore along my side. I kept coming, and lifted the gun out of two shaking hands.","die":4,"result":"yes","reading":"yes_but","kind":"negative"}
066377cd9539c8f9f980f4570a79	3	1	player	1798216061638	hero_created	1	{"name":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","secret":"I let someone else take the fall.","picks":{"adjective":"brilliant","occupation":"detective","does":"know people","approach":"distraction","world_nature":"uncaring","mcguffin":"proof","want":"redemption","crime":"torture","person":"searcher","starting_condition":"angry"},"positive_words":["greedy","two-fisted","passionate","stubborn","haunted","cynical","gutsy"],"negative_words":["decisive"]}
066377cd9539c8f9f980f4570a79	4	1	player	1798216061638	reserve_changed	1	{"cause":"setup","was":0,"value":1}
066377cd9539c8f9f980f4570a79	5	1	player	1798216061638	table_rolled	1	{"dice":[1],"rolled_by":"server","table":"setup_location","title":"Setup locations","result":"a fancy office, not mine","use":"story","for_rule":"S5"}
066377cd9539c8f9f980f4570a79	6	2	player	1798216061643	card_requested	1	{"text":"So it goes.","cause":"setup","kind":"ally","card":null}
066377cd9539c8f9f980f4570a79	7	2	player	1798216061643	table_rolled	1	{"dice":[1],"rolled_by":"server","table":"ally","title":"Allies","result":"a lover","use":"sheet","for_rule":"S3"}
066377cd9539c8f9f980f4570a79	8	2	player	1798216061643	card_gained	1	{"cause":"setup","card":"a lover","kind":"ally"}
066377cd9539c8f9f980f4570a79	14	5	player	1798216061657	card_requested	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"setup","kind":null,"card":null}
066377cd9539c8f9f980f4570a79	15	5	player	1798216061657	choice_rolled	1	{"dice":[1],"rolled_by":"server","among":["ally","resource"],"result":"ally"}
066377cd9539c8f9f980f4570a79	16	5	player	1798216061657	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"ally","title":"Allies","result":"a partner","use":"sheet","for_rule":"S3"}
066377cd9539c8f9f980f4570a79	17	5	player	1798216061657	card_gained	1	{"cause":"setup","card":"a partner","kind":"ally"}
066377cd9539c8f9f980f4570a79	18	5	player	1798216061657	beat_advanced	1	{"sequence":"setup","beat":1,"title":"Opening image","picks":{}}
066377cd9539c8f9f980f4570a79	19	5	player	1798216061657	event_noted	1	{"slot":11,"note":"Opening Image"}
066377cd9539c8f9f980f4570a79	20	6	player	1798216061662	beat_advanced	1	{"sequence":"setup","beat":2,"title":"The lesson","picks":{"lesson":"work smarter, not harder"}}
066377cd9539c8f9f980f4570a79	24	9	player	1798216061678	roll_declared	1	{"action":"I push my luck.","am":false,"does":true,"word":"decisive","condition":null,"card":"a lover","reserve":1,"bonus_forward":false,"bonus":4,"core":false,"hindered_by":null,"resolves":null}
066377cd9539c8f9f980f4570a79	25	9	player	1798216061678	card_checked	1	{"card":"a lover"}
066377cd9539c8f9f980f4570a79	37	17	player	1798216061716	roll_accepted	1	{}
066377cd9539c8f9f980f4570a79	38	17	player	1798216061716	roll_settled	1	{"result":"success"}
066377cd9539c8f9f980f4570a79	44	21	player	1798216061737	complication_resolved	1	{"text":"The story supports it.","cause":"story","complication":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé"}
066377cd9539c8f9f980f4570a79	48	25	player	1798216061760	dice_rolled	1	{"dice":[2,1],"rolled_by":"player","bonus":3,"total":6,"result":"miss"}
066377cd9539c8f9f980f4570a79	57	29	player	1798216061783	oracle_answered	1	{"dice":[1],"rolled_by":"player","answer":"second"}
066377cd9539c8f9f980f4570a79	61	33	player	1798216061803	roll_accepted	1	{}
066377cd9539c8f9f980f4570a79	62	33	player	1798216061803	roll_settled	1	{"result":"success"}
066377cd9539c8f9f980f4570a79	63	33	player	1798216061803	reserve_changed	1	{"cause":"roll","was":1,"value":0}
066377cd9539c8f9f980f4570a79	64	33	player	1798216061803	core_challenge_settled	1	{"won":true,"coin":1,"debt":0}
066377cd9539c8f9f980f4570a79	69	37	player	1798216061820	table_requested	1	{"table":"occupation","title":"I am (occupation)"}
066377cd9539c8f9f980f4570a79	70	37	player	1798216061820	table_rolled	1	{"dice":[4],"rolled_by":"server","table":"occupation","title":"I am (occupation)","result":"heir","use":"inspiration","for_rule":null}
066377cd9539c8f9f980f4570a79	78	42	player	1798216061879	word_gained	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","word":"devilish","kind":"positive"}
066377cd9539c8f9f980f4570a79	82	45	player	1798216061889	dice_rolled	1	{"dice":[4,5],"rolled_by":"server","bonus":3,"total":12,"result":"partial"}
066377cd9539c8f9f980f4570a79	83	46	player	1798216061893	roll_accepted	1	{}
066377cd9539c8f9f980f4570a79	84	46	player	1798216061893	roll_settled	1	{"result":"partial"}
066377cd9539c8f9f980f4570a79	87	49	player	1798216061901	world_move_called	1	{"move":"promise future pain","target":"my main goal","hard":false}
066377cd9539c8f9f980f4570a79	88	49	player	1798216061901	threat_hung	1	{"move":"promise future pain","target":"my main goal"}
066377cd9539c8f9f980f4570a79	96	53	player	1798216061917	dice_rolled	1	{"dice":[2,1],"rolled_by":"server","bonus":1,"total":4,"result":"miss"}
066377cd9539c8f9f980f4570a79	103	56	player	1798216061928	world_move_called	1	{"move":"promise future pain","target":"some other goal","hard":true}
066377cd9539c8f9f980f4570a79	104	56	player	1798216061928	world_move_landed	1	{"move":"promise future pain","target":"some other goal","hung":false}
066377cd9539c8f9f980f4570a79	105	56	player	1798216061928	complication_opened	1	{"cause":"world","complication":"promise future pain (some other goal)"}
066377cd9539c8f9f980f4570a79	114	60	player	1798216061944	beat_advanced	1	{"sequence":"premise","beat":2,"title":"Midpoint","picks":{}}
066377cd9539c8f9f980f4570a79	115	60	player	1798216061944	table_rolled	1	{"dice":[1],"rolled_by":"server","table":"midpoint","title":"Midpoint","result":"everything is great","use":"story","for_rule":"S17"}
066377cd9539c8f9f980f4570a79	120	64	player	1798216061961	die_rerolled	1	{"dice":[1],"rolled_by":"player","kept":[3,1],"total":9,"result":"miss"}
066377cd9539c8f9f980f4570a79	121	64	player	1798216061961	roll_settled	1	{"result":"miss"}
066377cd9539c8f9f980f4570a79	122	64	player	1798216061961	reserve_changed	1	{"cause":"miss","was":1,"value":2}
066377cd9539c8f9f980f4570a79	127	67	player	1798216061973	oracle_answered	1	{"dice":[4],"rolled_by":"player","answer":"second"}
066377cd9539c8f9f980f4570a79	128	68	player	1798216061979	complication_resolved	1	{"text":"The story supports it.","cause":"story","complication":"promise future pain (my main goal)"}
066377cd9539c8f9f980f4570a79	131	71	player	1798216061992	roll_declared	1	{"action":null,"am":true,"does":false,"word":null,"condition":null,"card":"a lover","reserve":1,"bonus_forward":false,"bonus":3,"core":true,"hindered_by":"paralyzed","resolves":null}
066377cd9539c8f9f980f4570a79	132	71	player	1798216061992	card_checked	1	{"card":"a lover"}
066377cd9539c8f9f980f4570a79	140	75	player	1798216062007	result_overridden	1	{"result_seq":115,"table":"midpoint","title":"Midpoint","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
066377cd9539c8f9f980f4570a79	143	78	player	1798216062018	card_gained	1	{"cause":"sequence","card":"a contact","kind":"ally"}
066377cd9539c8f9f980f4570a79	144	79	player	1798216062022	card_gained	1	{"text":"So it goes.","cause":"sequence","card":"knowledge","kind":"resource"}
066377cd9539c8f9f980f4570a79	150	82	player	1798216062035	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":false,"does":true,"word":null,"condition":null,"card":"a contact","reserve":0,"bonus_forward":false,"bonus":2,"core":false,"hindered_by":"paralyzed","resolves":null}
066377cd9539c8f9f980f4570a79	151	82	player	1798216062035	card_checked	1	{"card":"a contact"}
066377cd9539c8f9f980f4570a79	156	86	player	1798216062051	benefit_chosen	1	{"benefit":"uncheck_ally"}
066377cd9539c8f9f980f4570a79	162	90	player	1798216062068	dice_rolled	1	{"dice":[5,5],"rolled_by":"player","bonus":3,"total":13,"result":"partial"}
066377cd9539c8f9f980f4570a79	169	93	player	1798216062078	benefit_chosen	1	{"benefit":"bonus"}
066377cd9539c8f9f980f4570a79	176	97	player	1798216062094	card_regained	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","card":"an emotion"}
066377cd9539c8f9f980f4570a79	45	22	player	1798216061743	oracle_asked	1	{"question":"Is anyone watching?","first":"yes","second":"no","likelier":null}
066377cd9539c8f9f980f4570a79	46	23	player	1798216061749	oracle_answered	1	{"dice":[1],"rolled_by":"player","answer":"second"}
066377cd9539c8f9f980f4570a79	49	26	player	1798216061766	roll_accepted	1	{}
066377cd9539c8f9f980f4570a79	50	26	player	1798216061766	roll_settled	1	{"result":"miss"}
066377cd9539c8f9f980f4570a79	51	26	player	1798216061766	reserve_changed	1	{"cause":"miss","was":0,"value":1}
066377cd9539c8f9f980f4570a79	52	27	player	1798216061771	world_move_called	1	{"move":null,"target":"some other goal","hard":true}
066377cd9539c8f9f980f4570a79	53	27	player	1798216061771	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"world_move","title":"World moves","result":"use your Words against you","use":"sheet","for_rule":"S12"}
066377cd9539c8f9f980f4570a79	54	27	player	1798216061771	world_move_landed	1	{"move":"use your Words against you","target":"some other goal","hung":false}
066377cd9539c8f9f980f4570a79	55	27	player	1798216061771	complication_opened	1	{"cause":"world","complication":"use your Words against you (some other goal)"}
066377cd9539c8f9f980f4570a79	58	30	player	1798216061788	word_lost	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","word":"gutsy"}
066377cd9539c8f9f980f4570a79	59	31	player	1798216061794	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":false,"does":false,"word":"greedy","condition":null,"card":null,"reserve":1,"bonus_forward":false,"bonus":2,"core":true,"hindered_by":null,"resolves":null}
066377cd9539c8f9f980f4570a79	65	34	player	1798216061808	callback_rolled	1	{"dice":[4,6],"rolled_by":"player","slot":46,"note":null}
066377cd9539c8f9f980f4570a79	66	34	player	1798216061808	event_noted	1	{"slot":12,"note":"The Setup's Core Challenge"}
066377cd9539c8f9f980f4570a79	71	38	player	1798216061825	card_gained	1	{"text":"The story supports it.","cause":"story","card":"a carried item","kind":"resource"}
066377cd9539c8f9f980f4570a79	79	43	player	1798216061883	beat_advanced	1	{"sequence":"interlude","beat":2,"title":"The lesson again","picks":{}}
066377cd9539c8f9f980f4570a79	85	47	player	1798216061896	benefit_chosen	1	{"benefit":"uncheck_ally"}
066377cd9539c8f9f980f4570a79	89	50	player	1798216061905	table_requested	1	{"table":"rest_location","title":"Rest locations"}
066377cd9539c8f9f980f4570a79	90	50	player	1798216061905	table_rolled	1	{"dice":[2],"rolled_by":"server","table":"rest_location","title":"Rest locations","result":"graveside","use":"inspiration","for_rule":null}
066377cd9539c8f9f980f4570a79	97	54	player	1798216061920	result_overridden	1	{"result_seq":90,"table":"rest_location","title":"Rest locations","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":false}
066377cd9539c8f9f980f4570a79	106	57	player	1798216061931	card_requested	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"sequence","kind":"resource","card":null}
066377cd9539c8f9f980f4570a79	107	57	player	1798216061931	table_rolled	1	{"dice":[3],"rolled_by":"server","table":"resource","title":"Resources","result":"an emotion","use":"sheet","for_rule":"S3"}
066377cd9539c8f9f980f4570a79	108	57	player	1798216061931	card_gained	1	{"cause":"sequence","card":"an emotion","kind":"resource"}
066377cd9539c8f9f980f4570a79	109	58	player	1798216061936	hero_recovered	1	{"card":null,"heal":false}
066377cd9539c8f9f980f4570a79	116	61	player	1798216061948	roll_declared	1	{"action":"I push my luck.","am":true,"does":false,"word":"two-fisted","condition":"paralyzed","card":"a carried item","reserve":1,"bonus_forward":false,"bonus":5,"core":false,"hindered_by":"angry","resolves":null}
066377cd9539c8f9f980f4570a79	117	61	player	1798216061948	card_checked	1	{"card":"a carried item"}
066377cd9539c8f9f980f4570a79	123	65	player	1798216061965	world_move_called	1	{"move":"use your Words against you","target":"my control","hard":true}
066377cd9539c8f9f980f4570a79	124	65	player	1798216061965	world_move_landed	1	{"move":"use your Words against you","target":"my control","hung":false}
066377cd9539c8f9f980f4570a79	125	65	player	1798216061965	complication_opened	1	{"cause":"world","complication":"use your Words against you (my control)"}
066377cd9539c8f9f980f4570a79	129	69	player	1798216061983	condition_lost	1	{"text":"The story supports it.","cause":"story","condition":"angry"}
066377cd9539c8f9f980f4570a79	133	72	player	1798216061996	dice_rolled	1	{"dice":[4,6],"rolled_by":"player","bonus":3,"total":13,"result":"partial"}
066377cd9539c8f9f980f4570a79	134	73	player	1798216062000	roll_accepted	1	{}
066377cd9539c8f9f980f4570a79	135	73	player	1798216062000	roll_settled	1	{"result":"partial"}
066377cd9539c8f9f980f4570a79	136	73	player	1798216062000	reserve_changed	1	{"cause":"roll","was":2,"value":1}
066377cd9539c8f9f980f4570a79	137	73	player	1798216062000	core_challenge_settled	1	{"won":true,"coin":2,"debt":1}
066377cd9539c8f9f980f4570a79	138	73	player	1798216062000	event_noted	1	{"slot":21,"note":"The Premise's Core Challenge"}
066377cd9539c8f9f980f4570a79	141	76	player	1798216062010	complication_resolved	1	{"text":"So it goes.","cause":"benefit","complication":"use your Words against you (some other goal)"}
066377cd9539c8f9f980f4570a79	145	80	player	1798216062026	sequence_ended	1	{"sequence":"premise","next":"collapse","buying":false,"picks":{"action_location":"a moving train","ruin":"isn't what I really wanted"}}
066377cd9539c8f9f980f4570a79	92	51	player	1798216061908	world_move_landed	1	{"move":"promise future pain","target":"my main goal","hung":true}
066377cd9539c8f9f980f4570a79	93	51	player	1798216061908	complication_opened	1	{"cause":"world","complication":"promise future pain (my main goal)"}
066377cd9539c8f9f980f4570a79	94	52	player	1798216061913	roll_declared	1	{"action":null,"am":false,"does":false,"word":null,"condition":null,"card":"a skill","reserve":0,"bonus_forward":false,"bonus":1,"core":true,"hindered_by":null,"resolves":null}
066377cd9539c8f9f980f4570a79	95	52	player	1798216061913	card_checked	1	{"card":"a skill"}
066377cd9539c8f9f980f4570a79	98	55	player	1798216061924	roll_accepted	1	{}
066377cd9539c8f9f980f4570a79	99	55	player	1798216061924	roll_settled	1	{"result":"miss"}
066377cd9539c8f9f980f4570a79	100	55	player	1798216061924	reserve_changed	1	{"cause":"miss","was":0,"value":1}
066377cd9539c8f9f980f4570a79	101	55	player	1798216061924	core_challenge_settled	1	{"won":false,"coin":1,"debt":1}
066377cd9539c8f9f980f4570a79	102	55	player	1798216061924	event_noted	1	{"slot":15,"note":"The Interlude's Core Challenge"}
066377cd9539c8f9f980f4570a79	110	59	player	1798216061940	sequence_ended	1	{"sequence":"interlude","next":"premise","buying":false,"picks":{"action_location":"a moving train","promise":"interrogated"}}
066377cd9539c8f9f980f4570a79	111	59	player	1798216061940	sequence_started	1	{"sequence":"premise","stage":3,"bought":false,"core_owed":true,"due":["add_ally","add_resource"]}
066377cd9539c8f9f980f4570a79	112	59	player	1798216061940	beat_advanced	1	{"sequence":"premise","beat":1,"title":"The promise","picks":{}}
066377cd9539c8f9f980f4570a79	113	59	player	1798216061940	event_noted	1	{"slot":16,"note":"Genre Promise"}
066377cd9539c8f9f980f4570a79	118	62	player	1798216061953	dice_rolled	1	{"dice":[3,1],"rolled_by":"player","bonus":5,"total":9,"result":"miss"}
066377cd9539c8f9f980f4570a79	119	63	player	1798216061958	card_sacrificed	1	{"card":"a skill","kind":"resource"}
066377cd9539c8f9f980f4570a79	126	66	player	1798216061969	oracle_asked	1	{"question":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","first":"yes","second":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","likelier":"second"}
066377cd9539c8f9f980f4570a79	130	70	player	1798216061987	complication_resolved	1	{"text":"The story supports it.","cause":"story","complication":"use your Words against you (my control)"}
066377cd9539c8f9f980f4570a79	139	74	player	1798216062004	benefit_chosen	1	{"benefit":"resolve_complication"}
066377cd9539c8f9f980f4570a79	142	77	player	1798216062014	complication_opened	1	{"cause":"cost","complication":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé"}
066377cd9539c8f9f980f4570a79	149	81	player	1798216062031	beat_advanced	1	{"sequence":"collapse","beat":2,"title":"The loss","picks":{"loss":"mentor"}}
066377cd9539c8f9f980f4570a79	154	85	player	1798216062047	die_rerolled	1	{"dice":[2],"rolled_by":"player","kept":[3,5],"total":10,"result":"partial"}
066377cd9539c8f9f980f4570a79	155	85	player	1798216062047	roll_settled	1	{"result":"partial"}
066377cd9539c8f9f980f4570a79	158	88	player	1798216062058	world_move_called	1	{"move":"put someone in a bad position","target":"me","hard":false}
066377cd9539c8f9f980f4570a79	159	88	player	1798216062058	threat_hung	1	{"move":"put someone in a bad position","target":"me"}
066377cd9539c8f9f980f4570a79	160	89	player	1798216062064	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":true,"does":true,"word":null,"condition":null,"card":"a contact","reserve":0,"bonus_forward":false,"bonus":3,"core":true,"hindered_by":"paralyzed","resolves":null}
066377cd9539c8f9f980f4570a79	161	89	player	1798216062064	card_checked	1	{"card":"a contact"}
066377cd9539c8f9f980f4570a79	167	92	player	1798216062075	callback_rolled	1	{"dice":[6,4],"rolled_by":"player","slot":64,"note":null}
066377cd9539c8f9f980f4570a79	168	92	player	1798216062075	event_noted	1	{"slot":23,"note":"The Collapse's Core Challenge"}
066377cd9539c8f9f980f4570a79	175	96	player	1798216062090	card_lost	1	{"cause":"sequence","card":"a contact","kind":"ally"}
066377cd9539c8f9f980f4570a79	178	99	player	1798216062102	sequence_ended	1	{"sequence":"collapse","next":"despair","buying":false,"picks":{"rest_location":"graveside"}}
066377cd9539c8f9f980f4570a79	179	99	player	1798216062102	world_move_landed	1	{"move":"deal harm","target":"me","hung":true}
066377cd9539c8f9f980f4570a79	180	99	player	1798216062102	harm_changed	1	{"cause":"world","was":0,"value":1}
066377cd9539c8f9f980f4570a79	181	99	player	1798216062102	sequence_started	1	{"sequence":"despair","stage":5,"bought":false,"core_owed":true,"due":["lose_word"]}
066377cd9539c8f9f980f4570a79	182	99	player	1798216062102	beat_advanced	1	{"sequence":"despair","beat":1,"title":"Mourning","picks":{}}
066377cd9539c8f9f980f4570a79	183	99	player	1798216062102	event_noted	1	{"slot":24,"note":"Mourning"}
066377cd9539c8f9f980f4570a79	184	100	player	1798216062106	beat_advanced	1	{"sequence":"despair","beat":2,"title":"A reason","picks":{}}
066377cd9539c8f9f980f4570a79	185	100	player	1798216062106	table_rolled	1	{"dice":[1],"rolled_by":"server","table":"reason","title":"Why I try again","result":"inspiration","use":"story","for_rule":"S17"}
066377cd9539c8f9f980f4570a79	189	103	player	1798216062119	card_sacrificed	1	{"card":"a lover","kind":"ally"}
066377cd9539c8f9f980f4570a79	194	107	player	1798216062132	condition_gained	1	{"cause":"benefit","condition":"trapped"}
066377cd9539c8f9f980f4570a79	197	110	player	1798216062144	roll_declared	1	{"action":"I push my luck.","am":false,"does":false,"word":null,"condition":null,"card":null,"reserve":1,"bonus_forward":false,"bonus":1,"core":false,"hindered_by":null,"resolves":null}
066377cd9539c8f9f980f4570a79	146	80	player	1798216062026	sequence_started	1	{"sequence":"collapse","stage":4,"bought":false,"core_owed":true,"due":["lose_resources","lose_ally","gain_condition"]}
066377cd9539c8f9f980f4570a79	147	80	player	1798216062026	beat_advanced	1	{"sequence":"collapse","beat":1,"title":"The attack","picks":{}}
066377cd9539c8f9f980f4570a79	148	80	player	1798216062026	event_noted	1	{"slot":22,"note":"Attack"}
066377cd9539c8f9f980f4570a79	152	83	player	1798216062039	dice_rolled	1	{"dice":[3,5],"rolled_by":"server","bonus":2,"total":10,"result":"partial"}
066377cd9539c8f9f980f4570a79	153	84	player	1798216062043	card_sacrificed	1	{"card":"an emotion","kind":"resource"}
066377cd9539c8f9f980f4570a79	157	87	player	1798216062055	card_unchecked	1	{"text":"So it goes.","cause":"benefit","card":"a contact"}
066377cd9539c8f9f980f4570a79	163	91	player	1798216062071	roll_accepted	1	{}
066377cd9539c8f9f980f4570a79	164	91	player	1798216062071	roll_settled	1	{"result":"partial"}
066377cd9539c8f9f980f4570a79	165	91	player	1798216062071	core_challenge_settled	1	{"won":true,"coin":3,"debt":1}
066377cd9539c8f9f980f4570a79	166	91	player	1798216062071	threat_averted	1	{}
066377cd9539c8f9f980f4570a79	170	94	player	1798216062082	world_move_called	1	{"move":"deal harm","target":null,"hard":false}
066377cd9539c8f9f980f4570a79	171	94	player	1798216062082	threat_hung	1	{"move":"deal harm","target":"me"}
066377cd9539c8f9f980f4570a79	172	95	player	1798216062086	resources_forfeited	1	{}
066377cd9539c8f9f980f4570a79	173	95	player	1798216062086	card_lost	1	{"cause":"sequence","card":"a carried item","kind":"resource"}
066377cd9539c8f9f980f4570a79	174	95	player	1798216062086	card_lost	1	{"cause":"sequence","card":"knowledge","kind":"resource"}
066377cd9539c8f9f980f4570a79	177	98	player	1798216062098	condition_gained	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"sequence","condition":"forlorn"}
066377cd9539c8f9f980f4570a79	188	102	player	1798216062115	dice_rolled	1	{"dice":[5,6],"rolled_by":"player","bonus":5,"total":16,"result":"success"}
066377cd9539c8f9f980f4570a79	192	105	player	1798216062125	benefit_chosen	1	{"benefit":"condition"}
066377cd9539c8f9f980f4570a79	195	108	player	1798216062136	condition_gained	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","condition":"drunk"}
066377cd9539c8f9f980f4570a79	199	112	player	1798216062152	card_sacrificed	1	{"card":"an emotion","kind":"resource"}
066377cd9539c8f9f980f4570a79	204	115	player	1798216062162	card_unchecked	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"benefit","card":"a partner"}
066377cd9539c8f9f980f4570a79	209	119	player	1798216062175	roll_accepted	1	{}
066377cd9539c8f9f980f4570a79	210	119	player	1798216062175	roll_settled	1	{"result":"partial"}
066377cd9539c8f9f980f4570a79	211	119	player	1798216062175	core_challenge_settled	1	{"won":true,"coin":4,"debt":1}
066377cd9539c8f9f980f4570a79	212	119	player	1798216062175	event_noted	1	{"slot":25,"note":"The Despair's Core Challenge"}
066377cd9539c8f9f980f4570a79	215	122	player	1798216062185	currency_claimed	1	{"kind":"action"}
066377cd9539c8f9f980f4570a79	216	123	player	1798216062189	currency_earned	1	{"dice":[1],"rolled_by":"player","kind":"action","points":1}
066377cd9539c8f9f980f4570a79	219	126	player	1798216062204	sequence_ended	1	{"sequence":"despair","next":"finale","buying":false,"picks":{"twist":"was using you"}}
066377cd9539c8f9f980f4570a79	220	126	player	1798216062204	currency_expired	1	{"points":1}
066377cd9539c8f9f980f4570a79	221	126	player	1798216062204	sequence_started	1	{"sequence":"finale","stage":6,"bought":false,"core_owed":true,"due":["gain_word"]}
066377cd9539c8f9f980f4570a79	222	126	player	1798216062204	beat_advanced	1	{"sequence":"finale","beat":1,"title":"The twist","picks":{}}
066377cd9539c8f9f980f4570a79	223	126	player	1798216062204	table_rolled	1	{"dice":[1],"rolled_by":"server","table":"action_location","title":"Action locations","result":"a warehouse by the docks","use":"story","for_rule":"S17"}
066377cd9539c8f9f980f4570a79	227	130	player	1798216062219	beat_advanced	1	{"sequence":"finale","beat":4,"title":"The climax","picks":{}}
066377cd9539c8f9f980f4570a79	228	130	player	1798216062219	event_noted	1	{"slot":26,"note":"Climax"}
066377cd9539c8f9f980f4570a79	231	133	player	1798216062231	dice_rolled	1	{"dice":[1,6],"rolled_by":"player","bonus":2,"total":9,"result":"miss"}
066377cd9539c8f9f980f4570a79	232	134	player	1798216062235	roll_accepted	1	{}
066377cd9539c8f9f980f4570a79	233	134	player	1798216062235	roll_settled	1	{"result":"miss"}
066377cd9539c8f9f980f4570a79	234	134	player	1798216062235	reserve_changed	1	{"cause":"miss","was":0,"value":1}
066377cd9539c8f9f980f4570a79	239	137	player	1798216062246	roll_declared	1	{"action":"I push my luck.","am":false,"does":false,"word":null,"condition":null,"card":null,"reserve":0,"bonus_forward":false,"bonus":0,"core":false,"hindered_by":"winded","resolves":null}
066377cd9539c8f9f980f4570a79	247	141	player	1798216062264	oracle_asked	1	{"question":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","first":"yes","second":"no","likelier":null}
066377cd9539c8f9f980f4570a79	251	145	player	1798216062283	dice_rolled	1	{"dice":[6,5],"rolled_by":"player","bonus":3,"total":14,"result":"partial"}
066377cd9539c8f9f980f4570a79	186	101	player	1798216062110	roll_declared	1	{"action":"I push my luck.","am":false,"does":true,"word":"haunted","condition":"paralyzed","card":"a partner","reserve":0,"bonus_forward":true,"bonus":5,"core":false,"hindered_by":null,"resolves":null}
066377cd9539c8f9f980f4570a79	187	101	player	1798216062110	card_checked	1	{"card":"a partner"}
066377cd9539c8f9f980f4570a79	190	104	player	1798216062122	die_rerolled	1	{"dice":[1],"rolled_by":"player","kept":[5,6],"total":16,"result":"success"}
066377cd9539c8f9f980f4570a79	191	104	player	1798216062122	roll_settled	1	{"result":"success"}
066377cd9539c8f9f980f4570a79	193	106	player	1798216062129	result_overridden	1	{"result_seq":185,"table":"reason","title":"Why I try again","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
066377cd9539c8f9f980f4570a79	196	109	player	1798216062140	harm_changed	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","was":1,"value":0}
066377cd9539c8f9f980f4570a79	200	113	player	1798216062155	die_rerolled	1	{"dice":[2],"rolled_by":"player","kept":[6,2],"total":9,"result":"partial"}
066377cd9539c8f9f980f4570a79	201	113	player	1798216062155	roll_settled	1	{"result":"partial"}
066377cd9539c8f9f980f4570a79	202	113	player	1798216062155	reserve_changed	1	{"cause":"roll","was":1,"value":0}
066377cd9539c8f9f980f4570a79	205	116	player	1798216062165	complication_opened	1	{"cause":"cost","complication":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé 2"}
066377cd9539c8f9f980f4570a79	206	117	player	1798216062169	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":true,"does":false,"word":"stubborn","condition":"paralyzed","card":"a partner","reserve":0,"bonus_forward":false,"bonus":4,"core":true,"hindered_by":null,"resolves":null}
066377cd9539c8f9f980f4570a79	207	117	player	1798216062169	card_checked	1	{"card":"a partner"}
066377cd9539c8f9f980f4570a79	213	120	player	1798216062178	benefit_chosen	1	{"benefit":"currency"}
066377cd9539c8f9f980f4570a79	217	124	player	1798216062195	complication_opened	1	{"cause":"cost","complication":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé 3"}
066377cd9539c8f9f980f4570a79	224	127	player	1798216062208	beat_advanced	1	{"sequence":"finale","beat":2,"title":"The plan","picks":{}}
066377cd9539c8f9f980f4570a79	225	128	player	1798216062212	beat_advanced	1	{"sequence":"finale","beat":3,"title":"Trouble","picks":{"plan_trouble":"there's an unintended consequence"}}
066377cd9539c8f9f980f4570a79	229	131	player	1798216062223	word_gained	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"sequence","word":"inventive","kind":"positive"}
066377cd9539c8f9f980f4570a79	235	135	player	1798216062238	result_overridden	1	{"result_seq":223,"table":"action_location","title":"Action locations","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
066377cd9539c8f9f980f4570a79	240	138	player	1798216062251	dice_rolled	1	{"dice":[3,2],"rolled_by":"server","bonus":0,"total":5,"result":"miss"}
066377cd9539c8f9f980f4570a79	241	139	player	1798216062255	roll_accepted	1	{}
066377cd9539c8f9f980f4570a79	242	139	player	1798216062255	roll_settled	1	{"result":"miss"}
066377cd9539c8f9f980f4570a79	243	139	player	1798216062255	reserve_changed	1	{"cause":"miss","was":1,"value":2}
066377cd9539c8f9f980f4570a79	248	142	player	1798216062268	oracle_answered	1	{"dice":[5],"rolled_by":"player","answer":"first"}
066377cd9539c8f9f980f4570a79	252	146	player	1798216062287	roll_accepted	1	{}
066377cd9539c8f9f980f4570a79	253	146	player	1798216062287	roll_settled	1	{"result":"partial"}
066377cd9539c8f9f980f4570a79	254	146	player	1798216062287	reserve_changed	1	{"cause":"roll","was":2,"value":1}
066377cd9539c8f9f980f4570a79	260	150	player	1798216062303	result_overridden	1	{"result_seq":223,"table":"action_location","title":"Action locations","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
066377cd9539c8f9f980f4570a79	263	153	player	1798216062312	harm_changed	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","was":2,"value":3}
066377cd9539c8f9f980f4570a79	269	157	player	1798216062325	benefit_chosen	1	{"benefit":"resolve_complication"}
066377cd9539c8f9f980f4570a79	272	160	player	1798216062335	harm_changed	1	{"text":"The story supports it.","cause":"story","was":3,"value":2}
066377cd9539c8f9f980f4570a79	278	164	player	1798216062348	benefit_chosen	1	{"benefit":"condition"}
066377cd9539c8f9f980f4570a79	281	167	player	1798216062358	dice_rolled	1	{"dice":[4,3],"rolled_by":"server","bonus":3,"total":10,"result":"partial"}
066377cd9539c8f9f980f4570a79	288	171	player	1798216062370	currency_claimed	1	{"kind":"action"}
066377cd9539c8f9f980f4570a79	198	111	player	1798216062148	dice_rolled	1	{"dice":[6,2],"rolled_by":"player","bonus":1,"total":9,"result":"partial"}
066377cd9539c8f9f980f4570a79	203	114	player	1798216062158	benefit_chosen	1	{"benefit":"uncheck_ally"}
066377cd9539c8f9f980f4570a79	208	118	player	1798216062172	dice_rolled	1	{"dice":[3,1],"rolled_by":"player","bonus":4,"total":8,"result":"partial"}
066377cd9539c8f9f980f4570a79	214	121	player	1798216062182	result_overridden	1	{"result_seq":185,"table":"reason","title":"Why I try again","result":"something else","current":true}
066377cd9539c8f9f980f4570a79	218	125	player	1798216062199	word_lost	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"sequence","word":"devilish"}
066377cd9539c8f9f980f4570a79	226	129	player	1798216062215	harm_changed	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","was":0,"value":1}
066377cd9539c8f9f980f4570a79	230	132	player	1798216062228	roll_declared	1	{"action":"I push my luck.","am":false,"does":false,"word":"greedy","condition":"forlorn","card":null,"reserve":0,"bonus_forward":false,"bonus":2,"core":false,"hindered_by":"forlorn","resolves":null}
066377cd9539c8f9f980f4570a79	236	136	player	1798216062242	world_move_called	1	{"move":"put someone in a bad position","target":"some other goal","hard":true}
066377cd9539c8f9f980f4570a79	237	136	player	1798216062242	world_move_landed	1	{"move":"put someone in a bad position","target":"some other goal","hung":false}
066377cd9539c8f9f980f4570a79	238	136	player	1798216062242	complication_opened	1	{"cause":"world","complication":"put someone in a bad position (some other goal)"}
066377cd9539c8f9f980f4570a79	244	140	player	1798216062259	world_move_called	1	{"move":"deal harm","target":"my friends","hard":true}
066377cd9539c8f9f980f4570a79	245	140	player	1798216062259	world_move_landed	1	{"move":"deal harm","target":"my friends","hung":false}
066377cd9539c8f9f980f4570a79	246	140	player	1798216062259	complication_opened	1	{"cause":"world","complication":"deal harm (my friends)"}
066377cd9539c8f9f980f4570a79	249	143	player	1798216062274	harm_changed	1	{"text":"The story supports it.","cause":"story","was":1,"value":2}
066377cd9539c8f9f980f4570a79	250	144	player	1798216062279	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":true,"does":false,"word":null,"condition":"trapped","card":null,"reserve":1,"bonus_forward":false,"bonus":3,"core":false,"hindered_by":"drunk","resolves":null}
066377cd9539c8f9f980f4570a79	255	147	player	1798216062291	result_overridden	1	{"result_seq":223,"table":"action_location","title":"Action locations","result":"something else","current":true}
066377cd9539c8f9f980f4570a79	261	151	player	1798216062306	card_unchecked	1	{"text":"So it goes.","cause":"benefit","card":"a partner"}
066377cd9539c8f9f980f4570a79	264	154	player	1798216062316	roll_declared	1	{"action":"I push my luck.","am":false,"does":false,"word":"two-fisted","condition":"forlorn","card":null,"reserve":1,"bonus_forward":false,"bonus":3,"core":false,"hindered_by":"beat up","resolves":null}
066377cd9539c8f9f980f4570a79	265	155	player	1798216062319	dice_rolled	1	{"dice":[2,6],"rolled_by":"player","bonus":3,"total":11,"result":"partial"}
066377cd9539c8f9f980f4570a79	270	158	player	1798216062328	complication_resolved	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"benefit","complication":"Someone saw me"}
066377cd9539c8f9f980f4570a79	273	161	player	1798216062338	roll_declared	1	{"action":"I push my luck.","am":true,"does":false,"word":"inventive","condition":"trapped","card":"a partner","reserve":0,"bonus_forward":false,"bonus":4,"core":false,"hindered_by":null,"resolves":null}
066377cd9539c8f9f980f4570a79	274	161	player	1798216062338	card_checked	1	{"card":"a partner"}
066377cd9539c8f9f980f4570a79	275	162	player	1798216062342	dice_rolled	1	{"dice":[3,6],"rolled_by":"player","bonus":4,"total":13,"result":"success"}
066377cd9539c8f9f980f4570a79	279	165	player	1798216062351	condition_gained	1	{"text":"So it goes.","cause":"benefit","condition":"afraid"}
066377cd9539c8f9f980f4570a79	282	168	player	1798216062361	roll_accepted	1	{}
066377cd9539c8f9f980f4570a79	283	168	player	1798216062361	roll_settled	1	{"result":"partial"}
066377cd9539c8f9f980f4570a79	284	168	player	1798216062361	core_challenge_settled	1	{"won":true,"coin":5,"debt":1}
066377cd9539c8f9f980f4570a79	285	168	player	1798216062361	event_noted	1	{"slot":31,"note":"The Finale's Core Challenge"}
066377cd9539c8f9f980f4570a79	286	169	player	1798216062364	result_overridden	1	{"result_seq":223,"table":"action_location","title":"Action locations","result":"something else","current":true}
066377cd9539c8f9f980f4570a79	289	172	player	1798216062373	currency_earned	1	{"dice":[5],"rolled_by":"player","kind":"action","points":3}
066377cd9539c8f9f980f4570a79	298	176	player	1798216062387	oracle_answered	1	{"dice":[3],"rolled_by":"player","answer":"second"}
066377cda11b3a0a9cc579856989	160	89	player	1798216062448	dice_rolled	1	{"dice":[3,5],"rolled_by":"player","bonus":3,"total":11,"result":"success"}
066377cda11b3a0a9cc579856989	161	90	player	1798216062454	roll_accepted	1	{}
066377cda11b3a0a9cc579856989	162	90	player	1798216062454	roll_settled	1	{"result":"success"}
066377cda11b3a0a9cc579856989	163	90	player	1798216062454	core_challenge_settled	1	{"won":true,"coin":3,"debt":1}
066377cda11b3a0a9cc579856989	164	90	player	1798216062454	event_noted	1	{"slot":23,"note":"The Collapse's Core Challenge"}
066377cd9539c8f9f980f4570a79	256	148	player	1798216062294	result_overridden	1	{"result_seq":223,"table":"action_location","title":"Action locations","result":"something else","current":true}
066377cd9539c8f9f980f4570a79	257	149	player	1798216062299	benefit_requested	1	{}
066377cd9539c8f9f980f4570a79	258	149	player	1798216062299	choice_rolled	1	{"dice":[1],"rolled_by":"server","among":["uncheck_ally","condition","bonus","resolve_complication","currency"],"result":"uncheck_ally"}
066377cd9539c8f9f980f4570a79	259	149	player	1798216062299	benefit_chosen	1	{"benefit":"uncheck_ally"}
066377cd9539c8f9f980f4570a79	262	152	player	1798216062309	complication_opened	1	{"cause":"cost","complication":"Someone saw me"}
066377cd9539c8f9f980f4570a79	266	156	player	1798216062322	roll_accepted	1	{}
066377cd9539c8f9f980f4570a79	267	156	player	1798216062322	roll_settled	1	{"result":"partial"}
066377cd9539c8f9f980f4570a79	268	156	player	1798216062322	reserve_changed	1	{"cause":"roll","was":1,"value":0}
066377cd9539c8f9f980f4570a79	271	159	player	1798216062331	complication_opened	1	{"cause":"cost","complication":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé 4"}
066377cd9539c8f9f980f4570a79	276	163	player	1798216062345	roll_accepted	1	{}
066377cd9539c8f9f980f4570a79	277	163	player	1798216062345	roll_settled	1	{"result":"success"}
066377cd9539c8f9f980f4570a79	280	166	player	1798216062355	roll_declared	1	{"action":null,"am":false,"does":true,"word":"greedy","condition":"drunk","card":null,"reserve":0,"bonus_forward":false,"bonus":3,"core":true,"hindered_by":"trapped","resolves":null}
066377cd9539c8f9f980f4570a79	287	170	player	1798216062367	benefit_chosen	1	{"benefit":"currency"}
066377cd9539c8f9f980f4570a79	290	173	player	1798216062376	complication_opened	1	{"cause":"cost","complication":"Someone saw me"}
066377cd9539c8f9f980f4570a79	299	177	player	1798216062390	beat_advanced	1	{"sequence":"epilogue","beat":2,"title":"Final image","picks":{}}
066377cda2353c7f526ea99e90f5	3	1	player	1798216062485	story_narrated	1	{"text":"Time passes."}
066377cda2353c7f526ea99e90f5	4	2	player	1798216062490	hero_created	1	{"name":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","secret":null,"picks":{"adjective":"brilliant","occupation":"reporter","does":"confront danger","approach":"mental","mcguffin":"metal","want":"power"},"positive_words":["fatalistic","haunted","inventive","intellectual","passionate","honorable","devilish"],"negative_words":["decisive","curious","lucky"]}
066377cda2353c7f526ea99e90f5	5	2	player	1798216062490	table_rolled	1	{"dice":[1],"rolled_by":"server","table":"starting_condition","title":"Starting Condition","result":"wounded","use":"sheet","for_rule":"S1"}
066377cda2353c7f526ea99e90f5	6	2	player	1798216062490	condition_gained	1	{"cause":"setup","condition":"wounded"}
066377cda2353c7f526ea99e90f5	7	2	player	1798216062490	reserve_changed	1	{"cause":"setup","was":0,"value":3}
066377cda2353c7f526ea99e90f5	8	2	player	1798216062490	table_rolled	1	{"dice":[1],"rolled_by":"server","table":"world_nature","title":"The World is","result":"uncaring","use":"story","for_rule":"S5"}
066377cda2353c7f526ea99e90f5	9	2	player	1798216062490	table_rolled	1	{"dice":[1,4],"rolled_by":"server","table":"crime","title":"Crimes","result":"blackmail","use":"story","for_rule":"S5"}
066377cda2353c7f526ea99e90f5	10	2	player	1798216062490	table_rolled	1	{"dice":[4,1],"rolled_by":"server","table":"person","title":"People","result":"blood","use":"story","for_rule":"S5"}
066377cda2353c7f526ea99e90f5	11	2	player	1798216062490	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"setup_location","title":"Setup locations","result":"my office","use":"story","for_rule":"S5"}
066377cda2353c7f526ea99e90f5	14	5	player	1798216062502	card_requested	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"setup","kind":null,"card":null}
066377cda2353c7f526ea99e90f5	15	5	player	1798216062502	choice_rolled	1	{"dice":[2],"rolled_by":"server","among":["ally","resource"],"result":"resource"}
066377cda2353c7f526ea99e90f5	16	5	player	1798216062502	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"resource","title":"Resources","result":"knowledge","use":"sheet","for_rule":"S3"}
066377cda2353c7f526ea99e90f5	17	5	player	1798216062502	card_gained	1	{"cause":"setup","card":"knowledge","kind":"resource"}
066377cda2353c7f526ea99e90f5	18	5	player	1798216062502	beat_advanced	1	{"sequence":"setup","beat":1,"title":"Opening image","picks":{}}
066377cda2353c7f526ea99e90f5	19	5	player	1798216062502	event_noted	1	{"slot":11,"note":"Opening Image"}
066377cda2353c7f526ea99e90f5	23	9	player	1798216062520	beat_advanced	1	{"sequence":"setup","beat":4,"title":"The choice","picks":{}}
066377cda2353c7f526ea99e90f5	30	13	player	1798216062538	currency_claimed	1	{"kind":"action"}
066377cda2353c7f526ea99e90f5	31	13	player	1798216062538	currency_earned	1	{"dice":[1],"rolled_by":"server","kind":"action","points":1}
066377cda2353c7f526ea99e90f5	35	16	player	1798216062551	roll_accepted	1	{}
066377cda2353c7f526ea99e90f5	36	16	player	1798216062551	roll_settled	1	{"result":"partial"}
066377cda2353c7f526ea99e90f5	37	16	player	1798216062551	reserve_changed	1	{"cause":"roll","was":3,"value":2}
066377cda2353c7f526ea99e90f5	38	17	player	1798216062556	benefit_chosen	1	{"benefit":"condition"}
066377cda2353c7f526ea99e90f5	41	20	player	1798216062568	table_requested	1	{"table":"ally","title":"Allies"}
066377cda2353c7f526ea99e90f5	42	20	player	1798216062568	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"ally","title":"Allies","result":"a partner","use":"inspiration","for_rule":null}
066377cda2353c7f526ea99e90f5	53	24	player	1798216062586	benefit_chosen	1	{"benefit":"bonus"}
066377cda2353c7f526ea99e90f5	62	28	player	1798216062604	beat_advanced	1	{"sequence":"interlude","beat":2,"title":"The lesson again","picks":{}}
066377cda2353c7f526ea99e90f5	135	62	player	1798216062724	card_lost	1	{"cause":"sequence","card":"knowledge 2","kind":"ally"}
066377cd9539c8f9f980f4570a79	291	174	player	1798216062380	sequence_ended	1	{"sequence":"finale","next":"epilogue","buying":false,"picks":{"setup_location":"a fancy office, not mine"}}
066377cd9539c8f9f980f4570a79	292	174	player	1798216062380	currency_expired	1	{"points":3}
066377cd9539c8f9f980f4570a79	293	174	player	1798216062380	sequence_started	1	{"sequence":"epilogue","stage":7,"bought":false,"core_owed":false,"due":[]}
066377cd9539c8f9f980f4570a79	294	174	player	1798216062380	accounts_settled	1	{"paid":1,"coin":4,"debt":0,"balance":"in_credit"}
066377cd9539c8f9f980f4570a79	295	174	player	1798216062380	beat_advanced	1	{"sequence":"epilogue","beat":1,"title":"Settling up","picks":{}}
066377cd9539c8f9f980f4570a79	296	174	player	1798216062380	event_noted	1	{"slot":32,"note":"Resolution"}
066377cd9539c8f9f980f4570a79	297	175	player	1798216062384	oracle_asked	1	{"question":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","first":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","second":"no","likelier":null}
066377cd9539c8f9f980f4570a79	300	178	player	1798216062393	sequence_ended	1	{"sequence":"epilogue","next":null,"buying":false,"picks":{}}
066377cd9539c8f9f980f4570a79	301	178	player	1798216062393	game_finished	1	{"kind":"in_credit","outcomes":[]}
066377cda11b3a0a9cc579856989	151	82	player	1798216062409	seed_changed	1	{"seed":"golden-fork"}
066377cda11b3a0a9cc579856989	152	82	player	1798216062409	card_checked	1	{"card":"a contact"}
066377cda11b3a0a9cc579856989	153	83	player	1798216062414	dice_rolled	1	{"dice":[6,5],"rolled_by":"player","bonus":2,"total":13,"result":"partial"}
066377cda11b3a0a9cc579856989	154	84	player	1798216062419	roll_accepted	1	{}
066377cda11b3a0a9cc579856989	155	84	player	1798216062419	roll_settled	1	{"result":"partial"}
066377cda11b3a0a9cc579856989	156	85	player	1798216062425	benefit_chosen	1	{"benefit":"uncheck_ally"}
066377cda11b3a0a9cc579856989	157	86	player	1798216062431	card_unchecked	1	{"text":"So it goes.","cause":"benefit","card":"a lover"}
066377cda11b3a0a9cc579856989	158	87	player	1798216062436	complication_opened	1	{"cause":"cost","complication":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé 2"}
066377cda11b3a0a9cc579856989	159	88	player	1798216062442	roll_declared	1	{"action":null,"am":true,"does":true,"word":"haunted","condition":null,"card":null,"reserve":0,"bonus_forward":false,"bonus":3,"core":true,"hindered_by":null,"resolves":null}
066377cda11b3a0a9cc579856989	165	91	player	1798216062463	command_undone	1	{"undone_command":90,"back_to":160}
066377cda11b3a0a9cc579856989	166	92	player	1798216062472	command_undone	1	{"undone_command":89,"back_to":159}
066377cda11b3a0a9cc579856989	167	93	player	1798216062477	dice_rolled	1	{"text":"Là-bas ☂","dice":[1,5],"rolled_by":"server","bonus":3,"total":9,"result":"partial"}
066377cda2353c7f526ea99e90f5	1	0	player	1798216062481	session_started	1	{"game":"six-feet-under","rules_version":1,"seed":"golden-0","dice_mode":"server","options":{}}
066377cda2353c7f526ea99e90f5	2	0	player	1798216062481	sequence_started	1	{"sequence":"setup","stage":1,"bought":false,"core_owed":true,"due":[]}
066377cda2353c7f526ea99e90f5	13	4	player	1798216062499	card_gained	1	{"text":"So it goes.","cause":"setup","card":"an emotion 2","kind":"resource"}
066377cda2353c7f526ea99e90f5	22	8	player	1798216062516	harm_changed	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","was":0,"value":1}
066377cda2353c7f526ea99e90f5	26	11	player	1798216062528	card_sacrificed	1	{"card":"knowledge","kind":"resource"}
066377cda2353c7f526ea99e90f5	27	11	player	1798216062528	die_rerolled	1	{"dice":[4],"rolled_by":"server","kept":[2,4],"total":8,"result":"partial"}
066377cda2353c7f526ea99e90f5	28	11	player	1798216062528	roll_settled	1	{"result":"partial"}
066377cda2353c7f526ea99e90f5	29	12	player	1798216062533	benefit_chosen	1	{"benefit":"currency"}
066377cda2353c7f526ea99e90f5	33	15	player	1798216062547	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":true,"does":true,"word":"haunted","condition":null,"card":null,"reserve":1,"bonus_forward":false,"bonus":4,"core":false,"hindered_by":"winded","resolves":null}
066377cda2353c7f526ea99e90f5	34	15	player	1798216062547	dice_rolled	1	{"dice":[2,4],"rolled_by":"server","bonus":4,"total":10,"result":"partial"}
066377cda2353c7f526ea99e90f5	40	19	player	1798216062563	complication_opened	1	{"cause":"cost","complication":"Someone saw me 2"}
066377cda2353c7f526ea99e90f5	48	23	player	1798216062582	roll_accepted	1	{}
066377cda2353c7f526ea99e90f5	49	23	player	1798216062582	roll_settled	1	{"result":"success"}
066377cda2353c7f526ea99e90f5	50	23	player	1798216062582	reserve_changed	1	{"cause":"roll","was":2,"value":0}
066377cda2353c7f526ea99e90f5	51	23	player	1798216062582	core_challenge_settled	1	{"won":true,"coin":1,"debt":0}
066377cda2353c7f526ea99e90f5	52	23	player	1798216062582	event_noted	1	{"slot":12,"note":"The Setup's Core Challenge"}
066377cda2353c7f526ea99e90f5	60	26	player	1798216062595	harm_changed	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","was":1,"value":2}
066377cda2353c7f526ea99e90f5	12	3	player	1798216062494	card_gained	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"setup","card":"an emotion","kind":"resource"}
066377cda2353c7f526ea99e90f5	20	6	player	1798216062507	beat_advanced	1	{"sequence":"setup","beat":2,"title":"The lesson","picks":{"lesson":"good must act against evil"}}
066377cda2353c7f526ea99e90f5	21	7	player	1798216062512	beat_advanced	1	{"sequence":"setup","beat":3,"title":"Catalyst","picks":{"catalyst":"caught in the act"}}
066377cda2353c7f526ea99e90f5	24	10	player	1798216062524	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":true,"does":false,"word":"lucky","condition":null,"card":null,"reserve":0,"bonus_forward":false,"bonus":2,"core":false,"hindered_by":null,"resolves":null}
066377cda2353c7f526ea99e90f5	25	10	player	1798216062524	dice_rolled	1	{"dice":[2,1],"rolled_by":"server","bonus":2,"total":5,"result":"miss"}
066377cda2353c7f526ea99e90f5	32	14	player	1798216062542	complication_opened	1	{"cause":"cost","complication":"Someone saw me"}
066377cda2353c7f526ea99e90f5	39	18	player	1798216062559	condition_gained	1	{"text":"So it goes.","cause":"benefit","condition":"frantic"}
066377cda2353c7f526ea99e90f5	43	21	player	1798216062572	oracle_asked	1	{"question":"Is anyone watching?","first":"yes","second":"no","likelier":"second"}
066377cda2353c7f526ea99e90f5	44	21	player	1798216062572	oracle_answered	1	{"dice":[4],"rolled_by":"server","answer":"second"}
066377cda2353c7f526ea99e90f5	45	22	player	1798216062578	roll_declared	1	{"action":"I push my luck.","am":true,"does":false,"word":null,"condition":"winded","card":"an emotion 2","reserve":2,"bonus_forward":false,"bonus":5,"core":true,"hindered_by":null,"resolves":null}
066377cda2353c7f526ea99e90f5	46	22	player	1798216062578	card_checked	1	{"card":"an emotion 2"}
066377cda2353c7f526ea99e90f5	47	22	player	1798216062578	dice_rolled	1	{"dice":[5,3],"rolled_by":"server","bonus":5,"total":13,"result":"success"}
066377cda2353c7f526ea99e90f5	54	25	player	1798216062590	sequence_ended	1	{"sequence":"setup","next":"interlude","buying":false,"picks":{"rest_location":"on the phone"}}
066377cda2353c7f526ea99e90f5	55	25	player	1798216062590	currency_expired	1	{"points":1}
066377cda2353c7f526ea99e90f5	56	25	player	1798216062590	sequence_started	1	{"sequence":"interlude","stage":2,"bought":false,"core_owed":true,"due":["add_or_uncheck_resource"]}
066377cda2353c7f526ea99e90f5	57	25	player	1798216062590	beat_advanced	1	{"sequence":"interlude","beat":1,"title":"Subplot","picks":{}}
066377cda2353c7f526ea99e90f5	58	25	player	1798216062590	table_rolled	1	{"dice":[3],"rolled_by":"server","table":"subplot_person","title":"Who repeats the lesson","result":"friend","use":"story","for_rule":"S17"}
066377cda2353c7f526ea99e90f5	59	25	player	1798216062590	event_noted	1	{"slot":13,"note":"Subplot"}
066377cda2353c7f526ea99e90f5	63	29	player	1798216062608	roll_declared	1	{"action":"I push my luck.","am":true,"does":true,"word":"lucky","condition":"bruised","card":"an emotion","reserve":0,"bonus_forward":true,"bonus":6,"core":true,"hindered_by":null,"resolves":"wounded"}
066377cda2353c7f526ea99e90f5	64	29	player	1798216062608	card_checked	1	{"card":"an emotion"}
066377cda2353c7f526ea99e90f5	65	29	player	1798216062608	dice_rolled	1	{"dice":[1,3],"rolled_by":"server","bonus":6,"total":10,"result":"success"}
066377cda2353c7f526ea99e90f5	73	33	player	1798216062626	benefit_chosen	1	{"benefit":"condition"}
066377cda2353c7f526ea99e90f5	86	37	player	1798216062643	complication_resolved	1	{"text":"The story supports it.","cause":"story","complication":"Someone saw me"}
066377cda2353c7f526ea99e90f5	90	40	player	1798216062653	word_lost	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","word":"passionate"}
066377cda2353c7f526ea99e90f5	95	44	player	1798216062666	card_sacrificed	1	{"card":"an emotion 3","kind":"resource"}
066377cda2353c7f526ea99e90f5	96	44	player	1798216062666	die_rerolled	1	{"dice":[4],"rolled_by":"server","kept":[5,4],"total":13,"result":"partial"}
066377cda2353c7f526ea99e90f5	97	44	player	1798216062666	roll_settled	1	{"result":"partial"}
066377cda2353c7f526ea99e90f5	98	44	player	1798216062666	reserve_changed	1	{"cause":"roll","was":3,"value":2}
066377cda2353c7f526ea99e90f5	99	44	player	1798216062666	core_challenge_settled	1	{"won":true,"coin":3,"debt":0}
066377cda2353c7f526ea99e90f5	100	44	player	1798216062666	event_noted	1	{"slot":16,"note":"The Premise's Core Challenge"}
066377cda2353c7f526ea99e90f5	103	47	player	1798216062674	card_gained	1	{"text":"So it goes.","cause":"sequence","card":"knowledge 2","kind":"ally"}
066377cda2353c7f526ea99e90f5	111	51	player	1798216062689	roll_declared	1	{"action":"I push my luck.","am":false,"does":false,"word":"honorable","condition":null,"card":"a power","reserve":1,"bonus_forward":true,"bonus":4,"core":false,"hindered_by":null,"resolves":null}
066377cda2353c7f526ea99e90f5	112	51	player	1798216062689	card_checked	1	{"card":"a power"}
066377cda2353c7f526ea99e90f5	113	51	player	1798216062689	dice_rolled	1	{"dice":[2,3],"rolled_by":"server","bonus":4,"total":9,"result":"partial"}
066377cda2353c7f526ea99e90f5	118	54	player	1798216062697	benefit_chosen	1	{"benefit":"bonus"}
066377cda2353c7f526ea99e90f5	128	58	player	1798216062710	benefit_chosen	1	{"benefit":"resolve_complication"}
066377cda2353c7f526ea99e90f5	131	61	player	1798216062720	resources_forfeited	1	{}
066377cda2353c7f526ea99e90f5	132	61	player	1798216062720	card_lost	1	{"cause":"sequence","card":"an emotion","kind":"resource"}
066377cda2353c7f526ea99e90f5	133	61	player	1798216062720	card_lost	1	{"cause":"sequence","card":"an emotion 2","kind":"resource"}
066377cda2353c7f526ea99e90f5	61	27	player	1798216062600	condition_gained	1	{"text":"The story supports it.","cause":"story","condition":"exhausted"}
066377cda2353c7f526ea99e90f5	66	30	player	1798216062612	roll_accepted	1	{}
066377cda2353c7f526ea99e90f5	67	30	player	1798216062612	roll_settled	1	{"result":"success"}
066377cda2353c7f526ea99e90f5	68	30	player	1798216062612	core_challenge_settled	1	{"won":true,"coin":2,"debt":0}
066377cda2353c7f526ea99e90f5	69	30	player	1798216062612	condition_lost	1	{"cause":"interlude","condition":"wounded"}
066377cda2353c7f526ea99e90f5	70	30	player	1798216062612	event_noted	1	{"slot":14,"note":"The Interlude's Core Challenge"}
066377cda2353c7f526ea99e90f5	72	32	player	1798216062622	result_overridden	1	{"result_seq":58,"table":"subplot_person","title":"Who repeats the lesson","result":"something else","current":true}
066377cda2353c7f526ea99e90f5	77	35	player	1798216062634	card_requested	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"sequence","kind":"resource","card":null}
066377cda2353c7f526ea99e90f5	78	35	player	1798216062634	table_rolled	1	{"dice":[3],"rolled_by":"server","table":"resource","title":"Resources","result":"an emotion","use":"sheet","for_rule":"S3"}
066377cda2353c7f526ea99e90f5	79	35	player	1798216062634	card_gained	1	{"cause":"sequence","card":"an emotion 3","kind":"resource"}
066377cda2353c7f526ea99e90f5	80	36	player	1798216062639	sequence_ended	1	{"sequence":"interlude","next":"premise","buying":false,"picks":{"action_location":"a fancy nightclub"}}
066377cda2353c7f526ea99e90f5	81	36	player	1798216062639	reserve_changed	1	{"cause":"interlude","was":0,"value":3}
066377cda2353c7f526ea99e90f5	82	36	player	1798216062639	sequence_started	1	{"sequence":"premise","stage":3,"bought":false,"core_owed":true,"due":["add_ally","add_resource"]}
066377cda2353c7f526ea99e90f5	83	36	player	1798216062639	beat_advanced	1	{"sequence":"premise","beat":1,"title":"The promise","picks":{}}
066377cda2353c7f526ea99e90f5	84	36	player	1798216062639	table_rolled	1	{"dice":[4],"rolled_by":"server","table":"promise","title":"Expect someone to be","result":"interrogated","use":"story","for_rule":"S17"}
066377cda2353c7f526ea99e90f5	85	36	player	1798216062639	event_noted	1	{"slot":15,"note":"Genre Promise"}
066377cda2353c7f526ea99e90f5	89	39	player	1798216062650	card_unchecked	1	{"text":"The story supports it.","cause":"story","card":"an emotion"}
066377cda2353c7f526ea99e90f5	94	43	player	1798216062663	result_overridden	1	{"result_seq":84,"table":"promise","title":"Expect someone to be","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
066377cda2353c7f526ea99e90f5	102	46	player	1798216062671	complication_opened	1	{"cause":"cost","complication":"Someone saw me"}
066377cda2353c7f526ea99e90f5	110	50	player	1798216062683	beat_advanced	1	{"sequence":"collapse","beat":2,"title":"The loss","picks":{"loss":"part of self"}}
066377cda2353c7f526ea99e90f5	115	53	player	1798216062694	roll_accepted	1	{}
066377cda2353c7f526ea99e90f5	116	53	player	1798216062694	roll_settled	1	{"result":"partial"}
066377cda2353c7f526ea99e90f5	117	53	player	1798216062694	reserve_changed	1	{"cause":"roll","was":2,"value":1}
066377cda2353c7f526ea99e90f5	123	57	player	1798216062707	roll_accepted	1	{}
066377cda2353c7f526ea99e90f5	124	57	player	1798216062707	roll_settled	1	{"result":"partial"}
066377cda2353c7f526ea99e90f5	125	57	player	1798216062707	core_challenge_settled	1	{"won":true,"coin":4,"debt":0}
066377cda2353c7f526ea99e90f5	126	57	player	1798216062707	callback_rolled	1	{"dice":[3,6],"rolled_by":"server","slot":36,"note":null}
066377cda2353c7f526ea99e90f5	127	57	player	1798216062707	event_noted	1	{"slot":22,"note":"The Collapse's Core Challenge"}
066377cda2353c7f526ea99e90f5	130	60	player	1798216062717	complication_opened	1	{"cause":"cost","complication":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé 2"}
066377cda2353c7f526ea99e90f5	137	64	player	1798216062732	condition_lost	1	{"text":"The story supports it.","cause":"story","condition":"frantic"}
066377cda2353c7f526ea99e90f5	145	68	player	1798216062748	oracle_asked	1	{"question":"Is anyone watching?","first":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","second":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","likelier":null}
066377cda2353c7f526ea99e90f5	146	68	player	1798216062748	oracle_answered	1	{"dice":[5],"rolled_by":"server","answer":"first"}
066377cda2353c7f526ea99e90f5	151	71	player	1798216062760	roll_declared	1	{"action":"I push my luck.","am":false,"does":false,"word":"inventive","condition":"bruised","card":"knowledge 3","reserve":1,"bonus_forward":false,"bonus":4,"core":false,"hindered_by":null,"resolves":null}
066377cda2353c7f526ea99e90f5	152	71	player	1798216062760	card_checked	1	{"card":"knowledge 3"}
066377cda2353c7f526ea99e90f5	153	71	player	1798216062760	dice_rolled	1	{"dice":[4,5],"rolled_by":"server","bonus":4,"total":13,"result":"success"}
066377cda2353c7f526ea99e90f5	159	75	player	1798216062774	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":true,"does":false,"word":"honorable","condition":null,"card":null,"reserve":0,"bonus_forward":false,"bonus":2,"core":false,"hindered_by":null,"resolves":null}
066377cda2353c7f526ea99e90f5	160	75	player	1798216062774	dice_rolled	1	{"dice":[5,4],"rolled_by":"server","bonus":2,"total":11,"result":"success"}
066377cda2353c7f526ea99e90f5	71	31	player	1798216062616	result_overridden	1	{"result_seq":58,"table":"subplot_person","title":"Who repeats the lesson","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
066377cda2353c7f526ea99e90f5	74	34	player	1798216062630	condition_requested	1	{"cause":"benefit"}
066377cda2353c7f526ea99e90f5	75	34	player	1798216062630	table_rolled	1	{"dice":[15],"rolled_by":"server","table":"condition","title":"Conditions","result":"drunk","use":"sheet","for_rule":"S10"}
066377cda2353c7f526ea99e90f5	76	34	player	1798216062630	condition_gained	1	{"cause":"benefit","condition":"drunk"}
066377cda2353c7f526ea99e90f5	87	38	player	1798216062646	beat_advanced	1	{"sequence":"premise","beat":2,"title":"Midpoint","picks":{}}
066377cda2353c7f526ea99e90f5	88	38	player	1798216062646	table_rolled	1	{"dice":[4],"rolled_by":"server","table":"midpoint","title":"Midpoint","result":"everything is awful","use":"story","for_rule":"S17"}
066377cda2353c7f526ea99e90f5	91	41	player	1798216062657	word_gained	1	{"text":"The story supports it.","cause":"story","word":"greedy","kind":"negative"}
066377cda2353c7f526ea99e90f5	92	42	player	1798216062660	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":true,"does":false,"word":"greedy","condition":"frantic","card":null,"reserve":1,"bonus_forward":false,"bonus":4,"core":true,"hindered_by":"bruised","resolves":null}
066377cda2353c7f526ea99e90f5	93	42	player	1798216062660	dice_rolled	1	{"dice":[5,1],"rolled_by":"server","bonus":4,"total":10,"result":"partial"}
066377cda2353c7f526ea99e90f5	101	45	player	1798216062668	benefit_chosen	1	{"benefit":"bonus"}
066377cda2353c7f526ea99e90f5	104	48	player	1798216062677	card_gained	1	{"text":"So it goes.","cause":"sequence","card":"a power","kind":"resource"}
066377cda2353c7f526ea99e90f5	105	49	player	1798216062680	sequence_ended	1	{"sequence":"premise","next":"collapse","buying":false,"picks":{"ruin":"comes with untenable strings"}}
066377cda2353c7f526ea99e90f5	106	49	player	1798216062680	sequence_started	1	{"sequence":"collapse","stage":4,"bought":false,"core_owed":true,"due":["lose_resources","lose_ally","gain_condition"]}
066377cda2353c7f526ea99e90f5	107	49	player	1798216062680	beat_advanced	1	{"sequence":"collapse","beat":1,"title":"The attack","picks":{}}
066377cda2353c7f526ea99e90f5	108	49	player	1798216062680	table_rolled	1	{"dice":[3],"rolled_by":"server","table":"action_location","title":"Action locations","result":"a seedy bar","use":"story","for_rule":"S17"}
066377cda2353c7f526ea99e90f5	109	49	player	1798216062680	event_noted	1	{"slot":21,"note":"Attack"}
066377cda2353c7f526ea99e90f5	114	52	player	1798216062692	result_overridden	1	{"result_seq":108,"table":"action_location","title":"Action locations","result":"something else","current":true}
066377cda2353c7f526ea99e90f5	119	55	player	1798216062700	complication_opened	1	{"cause":"cost","complication":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé"}
066377cda2353c7f526ea99e90f5	120	56	player	1798216062704	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":false,"does":true,"word":"intellectual","condition":"frantic","card":"an emotion","reserve":0,"bonus_forward":true,"bonus":5,"core":true,"hindered_by":"drunk","resolves":null}
066377cda2353c7f526ea99e90f5	121	56	player	1798216062704	card_checked	1	{"card":"an emotion"}
066377cda2353c7f526ea99e90f5	122	56	player	1798216062704	dice_rolled	1	{"dice":[6,6],"rolled_by":"server","bonus":5,"total":17,"result":"partial"}
066377cda2353c7f526ea99e90f5	129	59	player	1798216062713	complication_resolved	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"benefit","complication":"Someone saw me"}
066377cda2353c7f526ea99e90f5	136	63	player	1798216062727	condition_lost	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","condition":"drunk"}
066377cda2353c7f526ea99e90f5	139	66	player	1798216062740	card_gained	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","card":"knowledge 3","kind":"ally"}
066377cda2353c7f526ea99e90f5	140	67	player	1798216062745	sequence_ended	1	{"sequence":"collapse","next":"despair","buying":false,"picks":{}}
066377cda2353c7f526ea99e90f5	141	67	player	1798216062745	sequence_started	1	{"sequence":"despair","stage":5,"bought":false,"core_owed":true,"due":["lose_word"]}
066377cda2353c7f526ea99e90f5	142	67	player	1798216062745	beat_advanced	1	{"sequence":"despair","beat":1,"title":"Mourning","picks":{}}
066377cda2353c7f526ea99e90f5	143	67	player	1798216062745	table_rolled	1	{"dice":[1],"rolled_by":"server","table":"rest_location","title":"Rest locations","result":"in the car","use":"story","for_rule":"S17"}
066377cda2353c7f526ea99e90f5	144	67	player	1798216062745	event_noted	1	{"slot":23,"note":"Mourning"}
066377cda2353c7f526ea99e90f5	149	70	player	1798216062756	beat_advanced	1	{"sequence":"despair","beat":2,"title":"A reason","picks":{}}
066377cda2353c7f526ea99e90f5	138	65	player	1798216062736	condition_gained	1	{"text":"So it goes.","cause":"sequence","condition":"paralyzed"}
066377cda2353c7f526ea99e90f5	147	69	player	1798216062752	table_requested	1	{"table":"plan_trouble","title":"Trouble with the plan"}
066377cda2353c7f526ea99e90f5	148	69	player	1798216062752	table_rolled	1	{"dice":[6],"rolled_by":"server","table":"plan_trouble","title":"Trouble with the plan","result":"triple cross","use":"inspiration","for_rule":null}
066377cda2353c7f526ea99e90f5	154	72	player	1798216062763	roll_accepted	1	{}
066377cda2353c7f526ea99e90f5	155	72	player	1798216062763	roll_settled	1	{"result":"success"}
066377cda2353c7f526ea99e90f5	156	72	player	1798216062763	reserve_changed	1	{"cause":"roll","was":1,"value":0}
066377cda2353c7f526ea99e90f5	157	73	player	1798216062767	benefit_chosen	1	{"benefit":"resolve_complication"}
066377cda2353c7f526ea99e90f5	161	76	player	1798216062778	roll_accepted	1	{}
066377cda2353c7f526ea99e90f5	162	76	player	1798216062778	roll_settled	1	{"result":"success"}
066377cda2353c7f526ea99e90f5	166	80	player	1798216062794	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":false,"does":true,"word":"decisive","condition":"paralyzed","card":"knowledge 3","reserve":0,"bonus_forward":false,"bonus":4,"core":false,"hindered_by":"bruised","resolves":null}
066377cda2353c7f526ea99e90f5	167	80	player	1798216062794	card_checked	1	{"card":"knowledge 3"}
066377cda2353c7f526ea99e90f5	168	80	player	1798216062794	dice_rolled	1	{"dice":[3,2],"rolled_by":"server","bonus":4,"total":9,"result":"miss"}
066377cda2353c7f526ea99e90f5	179	84	player	1798216062821	result_overridden	1	{"result_seq":150,"table":"reason","title":"Why I try again","result":"something else","current":true}
066377cda2353c7f526ea99e90f5	189	88	player	1798216062846	roll_accepted	1	{}
066377cda2353c7f526ea99e90f5	190	88	player	1798216062846	roll_settled	1	{"result":"partial"}
066377cda2353c7f526ea99e90f5	191	89	player	1798216062855	benefit_requested	1	{}
066377cda2353c7f526ea99e90f5	192	89	player	1798216062855	choice_rolled	1	{"dice":[2],"rolled_by":"server","among":["condition","bonus","resolve_complication","currency"],"result":"bonus"}
066377cda2353c7f526ea99e90f5	193	89	player	1798216062855	benefit_chosen	1	{"benefit":"bonus"}
066377cda2353c7f526ea99e90f5	196	92	player	1798216062871	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":false,"does":false,"word":null,"condition":null,"card":"knowledge","reserve":0,"bonus_forward":true,"bonus":2,"core":false,"hindered_by":"paralyzed","resolves":null}
066377cda2353c7f526ea99e90f5	197	92	player	1798216062871	card_checked	1	{"card":"knowledge"}
066377cda2353c7f526ea99e90f5	198	92	player	1798216062871	dice_rolled	1	{"dice":[3,2],"rolled_by":"server","bonus":2,"total":7,"result":"miss"}
066377cda2353c7f526ea99e90f5	199	93	player	1798216062875	card_sacrificed	1	{"card":"knowledge","kind":"resource"}
066377cda2353c7f526ea99e90f5	200	93	player	1798216062875	die_rerolled	1	{"dice":[4],"rolled_by":"server","kept":[3,4],"total":9,"result":"miss"}
066377cda2353c7f526ea99e90f5	201	93	player	1798216062875	roll_settled	1	{"result":"miss"}
066377cda2353c7f526ea99e90f5	202	93	player	1798216062875	reserve_changed	1	{"cause":"miss","was":2,"value":3}
066377cda2353c7f526ea99e90f5	207	96	player	1798216062886	roll_declared	1	{"action":"I push my luck.","am":true,"does":false,"word":"intellectual","condition":null,"card":null,"reserve":2,"bonus_forward":false,"bonus":4,"core":false,"hindered_by":null,"resolves":null}
066377cda2353c7f526ea99e90f5	208	96	player	1798216062886	dice_rolled	1	{"dice":[5,3],"rolled_by":"server","bonus":4,"total":12,"result":"success"}
066377cda2353c7f526ea99e90f5	214	100	player	1798216062898	condition_gained	1	{"text":"So it goes.","cause":"benefit","condition":"turned on"}
066377cda2353c7f526ea99e90f5	220	103	player	1798216062908	benefit_requested	1	{}
066377cda2353c7f526ea99e90f5	221	103	player	1798216062908	choice_rolled	1	{"dice":[4],"rolled_by":"server","among":["condition","bonus","resolve_complication","currency"],"result":"currency"}
066377cda2353c7f526ea99e90f5	222	103	player	1798216062908	benefit_chosen	1	{"benefit":"currency"}
066377cda2353c7f526ea99e90f5	231	107	player	1798216062922	roll_accepted	1	{}
066377cda2353c7f526ea99e90f5	232	107	player	1798216062922	roll_settled	1	{"result":"partial"}
066377cda2353c7f526ea99e90f5	233	107	player	1798216062922	reserve_changed	1	{"cause":"roll","was":1,"value":0}
066377cda2353c7f526ea99e90f5	234	107	player	1798216062922	threat_averted	1	{}
066377cda2353c7f526ea99e90f5	241	112	player	1798216062970	roll_declared	1	{"action":null,"am":false,"does":false,"word":"decisive","condition":"exhausted","card":null,"reserve":0,"bonus_forward":false,"bonus":2,"core":false,"hindered_by":"wounded","resolves":null}
066377cda2353c7f526ea99e90f5	242	112	player	1798216062970	dice_rolled	1	{"dice":[1,1],"rolled_by":"server","bonus":2,"total":4,"result":"miss"}
066377cda2353c7f526ea99e90f5	252	116	player	1798216062990	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":false,"does":false,"word":null,"condition":null,"card":null,"reserve":0,"bonus_forward":false,"bonus":0,"core":true,"hindered_by":"paralyzed 2","resolves":null}
066377cda2353c7f526ea99e90f5	253	116	player	1798216062990	dice_rolled	1	{"dice":[4,5],"rolled_by":"server","bonus":0,"total":9,"result":"miss"}
066377cda2353c7f526ea99e90f5	260	119	player	1798216063001	world_move_called	1	{"move":"deal harm","target":"me","hard":true}
066377cda2353c7f526ea99e90f5	261	119	player	1798216063001	world_move_landed	1	{"move":"deal harm","target":"me","hung":false}
066377cda2353c7f526ea99e90f5	150	70	player	1798216062756	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"reason","title":"Why I try again","result":"duty","use":"story","for_rule":"S17"}
066377cda2353c7f526ea99e90f5	158	74	player	1798216062770	complication_resolved	1	{"cause":"benefit","complication":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé"}
066377cda2353c7f526ea99e90f5	163	77	player	1798216062781	result_overridden	1	{"result_seq":148,"table":"plan_trouble","title":"Trouble with the plan","result":"something else","current":false}
066377cda2353c7f526ea99e90f5	164	78	player	1798216062785	benefit_chosen	1	{"benefit":"uncheck_ally"}
066377cda2353c7f526ea99e90f5	169	81	player	1798216062799	roll_accepted	1	{}
066377cda2353c7f526ea99e90f5	170	81	player	1798216062799	roll_settled	1	{"result":"miss"}
066377cda2353c7f526ea99e90f5	171	81	player	1798216062799	reserve_changed	1	{"cause":"miss","was":0,"value":1}
066377cda2353c7f526ea99e90f5	172	82	player	1798216062808	world_move_called	1	{"move":null,"target":null,"hard":true}
066377cda2353c7f526ea99e90f5	173	82	player	1798216062808	table_rolled	1	{"dice":[4],"rolled_by":"server","table":"world_move","title":"World moves","result":"take something away","use":"sheet","for_rule":"S12"}
066377cda2353c7f526ea99e90f5	174	82	player	1798216062808	table_rolled	1	{"dice":[2],"rolled_by":"server","table":"world_target","title":"The World targets","result":"some other goal","use":"sheet","for_rule":"S12"}
066377cda2353c7f526ea99e90f5	175	82	player	1798216062808	world_move_landed	1	{"move":"take something away","target":"some other goal","hung":false}
066377cda2353c7f526ea99e90f5	176	82	player	1798216062808	card_lost	1	{"cause":"world","card":"knowledge 3","kind":"ally"}
066377cda2353c7f526ea99e90f5	180	85	player	1798216062827	roll_accepted	1	{}
066377cda2353c7f526ea99e90f5	181	85	player	1798216062827	roll_settled	1	{"result":"miss"}
066377cda2353c7f526ea99e90f5	182	85	player	1798216062827	reserve_changed	1	{"cause":"miss","was":1,"value":2}
066377cda2353c7f526ea99e90f5	183	86	player	1798216062833	world_move_called	1	{"move":"reveal a secret","target":null,"hard":true}
066377cda2353c7f526ea99e90f5	184	86	player	1798216062833	table_rolled	1	{"dice":[2],"rolled_by":"server","table":"world_target","title":"The World targets","result":"some other goal","use":"sheet","for_rule":"S12"}
066377cda2353c7f526ea99e90f5	185	86	player	1798216062833	world_move_landed	1	{"move":"reveal a secret","target":"some other goal","hung":false}
066377cda2353c7f526ea99e90f5	186	86	player	1798216062833	complication_opened	1	{"cause":"world","complication":"reveal a secret (some other goal)"}
066377cda2353c7f526ea99e90f5	194	90	player	1798216062860	complication_opened	1	{"cause":"cost","complication":"Someone saw me"}
066377cda2353c7f526ea99e90f5	203	94	player	1798216062879	world_move_called	1	{"move":"deal harm","target":"me","hard":true}
066377cda2353c7f526ea99e90f5	204	94	player	1798216062879	world_move_landed	1	{"move":"deal harm","target":"me","hung":false}
066377cda2353c7f526ea99e90f5	205	94	player	1798216062879	harm_changed	1	{"cause":"world","was":2,"value":3}
066377cda2353c7f526ea99e90f5	209	97	player	1798216062889	result_overridden	1	{"result_seq":150,"table":"reason","title":"Why I try again","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
066377cda2353c7f526ea99e90f5	215	101	player	1798216062902	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":true,"does":false,"word":"curious","condition":"turned on","card":null,"reserve":0,"bonus_forward":false,"bonus":3,"core":false,"hindered_by":"exhausted","resolves":null}
066377cda2353c7f526ea99e90f5	216	101	player	1798216062902	dice_rolled	1	{"dice":[5,5],"rolled_by":"server","bonus":3,"total":13,"result":"partial"}
066377cda2353c7f526ea99e90f5	223	104	player	1798216062911	currency_claimed	1	{"kind":"action"}
066377cda2353c7f526ea99e90f5	224	104	player	1798216062911	currency_earned	1	{"dice":[6],"rolled_by":"server","kind":"action","points":3}
066377cda2353c7f526ea99e90f5	235	108	player	1798216062925	benefit_requested	1	{}
066377cda2353c7f526ea99e90f5	236	108	player	1798216062925	choice_rolled	1	{"dice":[1],"rolled_by":"server","among":["condition","bonus","resolve_complication","currency"],"result":"condition"}
066377cda2353c7f526ea99e90f5	237	108	player	1798216062925	benefit_chosen	1	{"benefit":"condition"}
066377cda2353c7f526ea99e90f5	238	109	player	1798216062937	condition_gained	1	{"cause":"benefit","condition":"paralyzed 2"}
066377cda2353c7f526ea99e90f5	243	113	player	1798216062976	result_overridden	1	{"result_seq":150,"table":"reason","title":"Why I try again","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
066377cda2353c7f526ea99e90f5	244	114	player	1798216062982	roll_accepted	1	{}
066377cda2353c7f526ea99e90f5	245	114	player	1798216062982	roll_settled	1	{"result":"miss"}
066377cda2353c7f526ea99e90f5	246	114	player	1798216062982	reserve_changed	1	{"cause":"miss","was":0,"value":1}
066377cda2353c7f526ea99e90f5	247	114	player	1798216062982	callback_rolled	1	{"dice":[1,1],"rolled_by":"server","slot":11,"note":"Opening Image"}
066377cda2353c7f526ea99e90f5	254	117	player	1798216062993	result_overridden	1	{"result_seq":143,"table":"rest_location","title":"Rest locations","result":"something else","current":true}
066377cda2353c7f526ea99e90f5	264	121	player	1798216063008	currency_spent	1	{"kind":"action","question":"Is anyone watching?","answer":"No."}
066377cda2353c7f526ea99e90f5	274	127	player	1798216063076	roll_declared	1	{"action":"I push my luck.","am":false,"does":false,"word":"inventive","condition":"broken","card":null,"reserve":2,"bonus_forward":false,"bonus":4,"core":true,"hindered_by":"turned on","resolves":null}
066377cda2353c7f526ea99e90f5	275	127	player	1798216063076	dice_rolled	1	{"dice":[2,3],"rolled_by":"server","bonus":4,"total":9,"result":"miss"}
066377cda2353c7f526ea99e90f5	165	79	player	1798216062789	card_unchecked	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"benefit","card":"knowledge 3"}
066377cda2353c7f526ea99e90f5	177	83	player	1798216062815	roll_declared	1	{"action":"I push my luck.","am":false,"does":false,"word":"decisive","condition":null,"card":null,"reserve":0,"bonus_forward":false,"bonus":1,"core":false,"hindered_by":"bruised","resolves":null}
066377cda2353c7f526ea99e90f5	178	83	player	1798216062815	dice_rolled	1	{"dice":[4,3],"rolled_by":"server","bonus":1,"total":8,"result":"miss"}
066377cda2353c7f526ea99e90f5	187	87	player	1798216062839	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":false,"does":false,"word":"fatalistic","condition":null,"card":null,"reserve":0,"bonus_forward":false,"bonus":1,"core":false,"hindered_by":"exhausted","resolves":null}
066377cda2353c7f526ea99e90f5	188	87	player	1798216062839	dice_rolled	1	{"dice":[4,6],"rolled_by":"server","bonus":1,"total":11,"result":"partial"}
066377cda2353c7f526ea99e90f5	195	91	player	1798216062866	card_regained	1	{"text":"The story supports it.","card":"knowledge"}
066377cda2353c7f526ea99e90f5	206	95	player	1798216062883	harm_changed	1	{"text":"The story supports it.","cause":"story","was":3,"value":4}
066377cda2353c7f526ea99e90f5	210	98	player	1798216062892	roll_accepted	1	{}
066377cda2353c7f526ea99e90f5	211	98	player	1798216062892	roll_settled	1	{"result":"success"}
066377cda2353c7f526ea99e90f5	212	98	player	1798216062892	reserve_changed	1	{"cause":"roll","was":3,"value":1}
066377cda2353c7f526ea99e90f5	213	99	player	1798216062895	benefit_chosen	1	{"benefit":"condition"}
066377cda2353c7f526ea99e90f5	217	102	player	1798216062905	roll_accepted	1	{}
066377cda2353c7f526ea99e90f5	218	102	player	1798216062905	roll_settled	1	{"result":"partial"}
066377cda2353c7f526ea99e90f5	219	102	player	1798216062905	callback_rolled	1	{"dice":[1,5],"rolled_by":"server","slot":15,"note":"Genre Promise"}
066377cda2353c7f526ea99e90f5	225	105	player	1798216062914	world_move_called	1	{"move":null,"target":null,"hard":false}
066377cda2353c7f526ea99e90f5	226	105	player	1798216062914	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"world_move","title":"World moves","result":"use your Words against you","use":"sheet","for_rule":"S12"}
066377cda2353c7f526ea99e90f5	227	105	player	1798216062914	table_rolled	1	{"dice":[4],"rolled_by":"server","table":"world_target","title":"The World targets","result":"my friends","use":"sheet","for_rule":"S12"}
066377cda2353c7f526ea99e90f5	228	105	player	1798216062914	threat_hung	1	{"move":"use your Words against you","target":"my friends"}
066377cda2353c7f526ea99e90f5	229	106	player	1798216062918	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":false,"does":false,"word":"intellectual","condition":"wounded","card":null,"reserve":1,"bonus_forward":false,"bonus":3,"core":false,"hindered_by":"paralyzed","resolves":null}
066377cda2353c7f526ea99e90f5	230	106	player	1798216062918	dice_rolled	1	{"dice":[5,6],"rolled_by":"server","bonus":3,"total":14,"result":"partial"}
066377cda2353c7f526ea99e90f5	239	110	player	1798216062948	complication_opened	1	{"cause":"cost","complication":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé"}
066377cda2353c7f526ea99e90f5	240	111	player	1798216062962	condition_lost	1	{"text":"The story supports it.","cause":"story","condition":"paralyzed"}
066377cda2353c7f526ea99e90f5	248	115	player	1798216062986	world_move_called	1	{"move":"promise future pain","target":null,"hard":true}
066377cda2353c7f526ea99e90f5	249	115	player	1798216062986	table_rolled	1	{"dice":[4],"rolled_by":"server","table":"world_target","title":"The World targets","result":"my friends","use":"sheet","for_rule":"S12"}
066377cda2353c7f526ea99e90f5	250	115	player	1798216062986	world_move_landed	1	{"move":"promise future pain","target":"my friends","hung":false}
066377cda2353c7f526ea99e90f5	251	115	player	1798216062986	complication_opened	1	{"cause":"world","complication":"promise future pain (my friends)"}
066377cda2353c7f526ea99e90f5	255	118	player	1798216062998	roll_accepted	1	{}
066377cda2353c7f526ea99e90f5	256	118	player	1798216062998	roll_settled	1	{"result":"miss"}
066377cda2353c7f526ea99e90f5	257	118	player	1798216062998	reserve_changed	1	{"cause":"miss","was":1,"value":2}
066377cda2353c7f526ea99e90f5	258	118	player	1798216062998	core_challenge_settled	1	{"won":false,"coin":4,"debt":1}
066377cda2353c7f526ea99e90f5	259	118	player	1798216062998	event_noted	1	{"slot":24,"note":"The Despair's Core Challenge"}
066377cda2353c7f526ea99e90f5	263	120	player	1798216063005	word_lost	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"sequence","word":"devilish"}
066377cda2353c7f526ea99e90f5	271	125	player	1798216063063	beat_advanced	1	{"sequence":"finale","beat":3,"title":"Trouble","picks":{"plan_trouble":"things go wrong"}}
066377cda2353c7f526ea99e90f5	272	126	player	1798216063071	beat_advanced	1	{"sequence":"finale","beat":4,"title":"The climax","picks":{}}
066377cda2353c7f526ea99e90f5	273	126	player	1798216063071	event_noted	1	{"slot":26,"note":"Climax"}
066377cda2353c7f526ea99e90f5	281	129	player	1798216063084	world_move_called	1	{"move":"promise future pain","target":"me","hard":true}
066377cda2353c7f526ea99e90f5	262	119	player	1798216063001	harm_changed	1	{"cause":"world","was":4,"value":5}
066377cda2353c7f526ea99e90f5	265	122	player	1798216063016	sequence_ended	1	{"sequence":"despair","next":"finale","buying":false,"picks":{"action_location":"a vast mansion, in mourning","twist":"knows the truth about you"}}
066377cda2353c7f526ea99e90f5	266	122	player	1798216063016	currency_expired	1	{"points":2}
066377cda2353c7f526ea99e90f5	267	122	player	1798216063016	sequence_started	1	{"sequence":"finale","stage":6,"bought":false,"core_owed":true,"due":["gain_word"]}
066377cda2353c7f526ea99e90f5	268	122	player	1798216063016	beat_advanced	1	{"sequence":"finale","beat":1,"title":"The twist","picks":{}}
066377cda2353c7f526ea99e90f5	269	123	player	1798216063036	beat_advanced	1	{"sequence":"finale","beat":2,"title":"The plan","picks":{}}
066377cda2353c7f526ea99e90f5	270	124	player	1798216063050	event_noted	1	{"slot":25,"note":"A door slams"}
066377cda2353c7f526ea99e90f5	276	128	player	1798216063080	roll_accepted	1	{}
066377cda2353c7f526ea99e90f5	277	128	player	1798216063080	roll_settled	1	{"result":"miss"}
066377cda2353c7f526ea99e90f5	278	128	player	1798216063080	reserve_changed	1	{"cause":"miss","was":2,"value":3}
066377cda2353c7f526ea99e90f5	279	128	player	1798216063080	core_challenge_settled	1	{"won":false,"coin":4,"debt":2}
066377cda2353c7f526ea99e90f5	280	128	player	1798216063080	event_noted	1	{"slot":31,"note":"The Finale's Core Challenge"}
066377cda2353c7f526ea99e90f5	286	132	player	1798216063100	sequence_ended	1	{"sequence":"finale","next":"epilogue","buying":false,"picks":{"setup_location":"a fancy office, not mine"}}
066377cda2353c7f526ea99e90f5	287	132	player	1798216063100	sequence_started	1	{"sequence":"epilogue","stage":7,"bought":false,"core_owed":false,"due":[]}
066377cda2353c7f526ea99e90f5	288	132	player	1798216063100	accounts_settled	1	{"paid":2,"coin":2,"debt":0,"balance":"in_credit"}
066377cda2353c7f526ea99e90f5	289	132	player	1798216063100	beat_advanced	1	{"sequence":"epilogue","beat":1,"title":"Settling up","picks":{}}
066377cda2353c7f526ea99e90f5	290	132	player	1798216063100	event_noted	1	{"slot":32,"note":"Resolution"}
066377cdac0a281c3fc393e16f9f	9	2	player	1798216063142	card_gained	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"setup","card":"a lover","kind":"ally"}
066377cdac0a281c3fc393e16f9f	18	6	player	1798216063173	condition_gained	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","condition":"aware"}
066377cdac0a281c3fc393e16f9f	19	7	player	1798216063182	beat_advanced	1	{"sequence":"setup","beat":2,"title":"The lesson","picks":{"lesson":"good must act against evil"}}
066377cdac0a281c3fc393e16f9f	26	11	player	1798216063218	currency_claimed	1	{"kind":"action"}
066377cdac0a281c3fc393e16f9f	27	11	player	1798216063218	currency_earned	1	{"dice":[1],"rolled_by":"server","kind":"action","points":1}
066377cdac0a281c3fc393e16f9f	28	12	player	1798216063231	currency_expired	1	{"points":1}
066377cdac0a281c3fc393e16f9f	32	16	player	1798216063266	beat_advanced	1	{"sequence":"setup","beat":4,"title":"The choice","picks":{}}
066377cdac0a281c3fc393e16f9f	33	17	player	1798216063273	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":true,"does":true,"word":null,"condition":"aware","card":"an ally","reserve":0,"bonus_forward":false,"bonus":4,"core":true,"hindered_by":"aware","resolves":null}
066377cdac0a281c3fc393e16f9f	34	17	player	1798216063273	card_checked	1	{"card":"an ally"}
066377cdac0a281c3fc393e16f9f	35	17	player	1798216063273	dice_rolled	1	{"dice":[4,6],"rolled_by":"server","bonus":4,"total":14,"result":"partial"}
066377cdac0a281c3fc393e16f9f	41	20	player	1798216063285	result_overridden	1	{"result_seq":8,"table":"setup_location","title":"Setup locations","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
066377cdac0a281c3fc393e16f9f	50	25	player	1798216063323	beat_advanced	1	{"sequence":"interlude","beat":2,"title":"The lesson again","picks":{}}
066377cdac0a281c3fc393e16f9f	60	29	player	1798216063351	benefit_chosen	1	{"benefit":"bonus"}
066377cdac0a281c3fc393e16f9f	61	30	player	1798216063360	complication_opened	1	{"cause":"cost","complication":"Someone saw me 2"}
066377cdac0a281c3fc393e16f9f	72	34	player	1798216063385	condition_gained	1	{"text":"So it goes.","cause":"benefit","condition":"exhausted"}
066377cdac0a281c3fc393e16f9f	81	39	player	1798216063421	condition_lost	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","condition":"aware"}
066377cdac0a281c3fc393e16f9f	82	40	player	1798216063428	beat_advanced	1	{"sequence":"premise","beat":2,"title":"Midpoint","picks":{}}
066377cdac0a281c3fc393e16f9f	83	40	player	1798216063428	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"midpoint","title":"Midpoint","result":"everything is awful","use":"story","for_rule":"S17"}
066377cdac0a281c3fc393e16f9f	90	44	player	1798216063452	result_overridden	1	{"result_seq":83,"table":"midpoint","title":"Midpoint","result":"something else","current":true}
066377cdac0a281c3fc393e16f9f	184	84	player	1798216063658	complication_opened	1	{"cause":"world","complication":"put someone in a bad position (my main goal)"}
066377cda2353c7f526ea99e90f5	282	129	player	1798216063084	world_move_landed	1	{"move":"promise future pain","target":"me","hung":false}
066377cda2353c7f526ea99e90f5	283	129	player	1798216063084	complication_opened	1	{"cause":"world","complication":"promise future pain (me)"}
066377cda2353c7f526ea99e90f5	285	131	player	1798216063094	word_lost	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","word":"cynical"}
066377cdac0a281c3fc393e16f9f	1	0	player	1798216063126	session_started	1	{"game":"six-feet-under","rules_version":1,"seed":"golden-1","dice_mode":"server","options":{}}
066377cdac0a281c3fc393e16f9f	2	0	player	1798216063126	sequence_started	1	{"sequence":"setup","stage":1,"bought":false,"core_owed":true,"due":[]}
066377cdac0a281c3fc393e16f9f	3	1	player	1798216063133	hero_created	1	{"name":"Nobody Special","secret":"I let someone else take the fall.","picks":{"adjective":"resourceful","occupation":"reporter","does":"act fast","approach":"emotional","world_nature":"capricious","mcguffin":"statue","want":"redemption","crime":"arson","person":"scholar","starting_condition":"asleep"},"positive_words":["curious","inventive","lusty","angelic","confident"],"negative_words":[]}
066377cdac0a281c3fc393e16f9f	4	1	player	1798216063133	table_rolled	1	{"dice":[6,6],"rolled_by":"server","table":"word","title":"Words","result":"confident","use":"sheet","for_rule":"S2"}
066377cdac0a281c3fc393e16f9f	5	1	player	1798216063133	table_rolled	1	{"dice":[6,4],"rolled_by":"server","table":"word","title":"Words","result":"hot-headed","use":"sheet","for_rule":"S2"}
066377cdac0a281c3fc393e16f9f	6	1	player	1798216063133	word_gained	1	{"cause":"setup","word":"hot-headed","kind":"negative"}
066377cdac0a281c3fc393e16f9f	7	1	player	1798216063133	reserve_changed	1	{"cause":"setup","was":0,"value":1}
066377cdac0a281c3fc393e16f9f	8	1	player	1798216063133	table_rolled	1	{"dice":[3],"rolled_by":"server","table":"setup_location","title":"Setup locations","result":"an expensive and well-kept house, dark","use":"story","for_rule":"S5"}
066377cdac0a281c3fc393e16f9f	15	5	player	1798216063164	card_gained	1	{"text":"So it goes.","cause":"setup","card":"a found item","kind":"ally"}
066377cdac0a281c3fc393e16f9f	16	5	player	1798216063164	beat_advanced	1	{"sequence":"setup","beat":1,"title":"Opening image","picks":{}}
066377cdac0a281c3fc393e16f9f	17	5	player	1798216063164	event_noted	1	{"slot":11,"note":"Opening Image"}
066377cdac0a281c3fc393e16f9f	25	10	player	1798216063208	benefit_chosen	1	{"benefit":"currency"}
066377cdac0a281c3fc393e16f9f	31	15	player	1798216063256	word_lost	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","word":"angelic"}
066377cdac0a281c3fc393e16f9f	40	19	player	1798216063281	benefit_chosen	1	{"benefit":"uncheck_ally"}
066377cdac0a281c3fc393e16f9f	44	23	player	1798216063309	complication_opened	1	{"cause":"cost","complication":"Someone saw me"}
066377cdac0a281c3fc393e16f9f	45	24	player	1798216063317	sequence_ended	1	{"sequence":"setup","next":"interlude","buying":false,"picks":{"rest_location":"on the phone"}}
066377cdac0a281c3fc393e16f9f	46	24	player	1798216063317	sequence_started	1	{"sequence":"interlude","stage":2,"bought":false,"core_owed":true,"due":["add_or_uncheck_resource"]}
066377cdac0a281c3fc393e16f9f	47	24	player	1798216063317	beat_advanced	1	{"sequence":"interlude","beat":1,"title":"Subplot","picks":{}}
066377cdac0a281c3fc393e16f9f	48	24	player	1798216063317	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"subplot_person","title":"Who repeats the lesson","result":"peer","use":"story","for_rule":"S17"}
066377cdac0a281c3fc393e16f9f	49	24	player	1798216063317	event_noted	1	{"slot":13,"note":"Subplot"}
066377cdac0a281c3fc393e16f9f	57	28	player	1798216063345	roll_accepted	1	{}
066377cdac0a281c3fc393e16f9f	58	28	player	1798216063345	roll_settled	1	{"result":"partial"}
066377cdac0a281c3fc393e16f9f	59	28	player	1798216063345	reserve_changed	1	{"cause":"roll","was":1,"value":0}
066377cdac0a281c3fc393e16f9f	65	32	player	1798216063374	card_sacrificed	1	{"card":"a lover","kind":"ally"}
066377cdac0a281c3fc393e16f9f	66	32	player	1798216063374	die_rerolled	1	{"dice":[3],"rolled_by":"server","kept":[3,4],"total":10,"result":"partial"}
066377cdac0a281c3fc393e16f9f	67	32	player	1798216063374	roll_settled	1	{"result":"partial"}
066377cdac0a281c3fc393e16f9f	68	32	player	1798216063374	core_challenge_settled	1	{"won":true,"coin":2,"debt":0}
066377cdac0a281c3fc393e16f9f	69	32	player	1798216063374	condition_lost	1	{"cause":"interlude","condition":"forlorn"}
066377cdac0a281c3fc393e16f9f	70	32	player	1798216063374	event_noted	1	{"slot":14,"note":"The Interlude's Core Challenge"}
066377cdac0a281c3fc393e16f9f	71	33	player	1798216063380	benefit_chosen	1	{"benefit":"condition"}
066377cdac0a281c3fc393e16f9f	74	36	player	1798216063399	condition_lost	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","condition":"exhausted"}
066377cdac0a281c3fc393e16f9f	75	37	player	1798216063408	result_overridden	1	{"result_seq":48,"table":"subplot_person","title":"Who repeats the lesson","result":"something else","current":true}
066377cdac0a281c3fc393e16f9f	96	48	player	1798216063478	roll_declared	1	{"action":"I push my luck.","am":false,"does":false,"word":"confident","condition":"asleep","card":null,"reserve":0,"bonus_forward":false,"bonus":2,"core":true,"hindered_by":"asleep","resolves":null}
066377cdac0a281c3fc393e16f9f	97	48	player	1798216063478	dice_rolled	1	{"dice":[2,2],"rolled_by":"server","bonus":2,"total":6,"result":"miss"}
066377cdac0a281c3fc393e16f9f	224	102	player	1798216063755	oracle_answered	1	{"dice":[1],"rolled_by":"server","answer":"second"}
066377cda2353c7f526ea99e90f5	284	130	player	1798216063089	word_gained	1	{"text":"So it goes.","cause":"sequence","word":"cynical","kind":"negative"}
066377cda2353c7f526ea99e90f5	291	133	player	1798216063106	beat_advanced	1	{"sequence":"epilogue","beat":2,"title":"Final image","picks":{}}
066377cda2353c7f526ea99e90f5	292	134	player	1798216063112	sequence_ended	1	{"sequence":"epilogue","next":null,"buying":false,"picks":{}}
066377cda2353c7f526ea99e90f5	293	134	player	1798216063112	game_finished	1	{"kind":"in_credit","outcomes":[]}
066377cdac0a281c3fc393e16f9f	10	3	player	1798216063148	card_requested	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"setup","kind":null,"card":null}
066377cdac0a281c3fc393e16f9f	11	3	player	1798216063148	choice_rolled	1	{"dice":[1],"rolled_by":"server","among":["ally","resource"],"result":"ally"}
066377cdac0a281c3fc393e16f9f	12	3	player	1798216063148	table_rolled	1	{"dice":[4],"rolled_by":"server","table":"ally","title":"Allies","result":"an ally","use":"sheet","for_rule":"S3"}
066377cdac0a281c3fc393e16f9f	13	3	player	1798216063148	card_gained	1	{"cause":"setup","card":"an ally","kind":"ally"}
066377cdac0a281c3fc393e16f9f	14	4	player	1798216063156	story_narrated	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé"}
066377cdac0a281c3fc393e16f9f	20	8	player	1798216063190	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":true,"does":false,"word":"confident","condition":null,"card":"a found item","reserve":0,"bonus_forward":false,"bonus":3,"core":false,"hindered_by":null,"resolves":null}
066377cdac0a281c3fc393e16f9f	21	8	player	1798216063190	card_checked	1	{"card":"a found item"}
066377cdac0a281c3fc393e16f9f	22	8	player	1798216063190	dice_rolled	1	{"dice":[4,5],"rolled_by":"server","bonus":3,"total":12,"result":"success"}
066377cdac0a281c3fc393e16f9f	23	9	player	1798216063200	roll_accepted	1	{}
066377cdac0a281c3fc393e16f9f	24	9	player	1798216063200	roll_settled	1	{"result":"success"}
066377cdac0a281c3fc393e16f9f	29	13	player	1798216063237	beat_advanced	1	{"sequence":"setup","beat":3,"title":"Catalyst","picks":{"catalyst":"caught in the act"}}
066377cdac0a281c3fc393e16f9f	30	14	player	1798216063249	condition_gained	1	{"text":"The story supports it.","cause":"story","condition":"forlorn"}
066377cdac0a281c3fc393e16f9f	36	18	player	1798216063277	roll_accepted	1	{}
066377cdac0a281c3fc393e16f9f	37	18	player	1798216063277	roll_settled	1	{"result":"partial"}
066377cdac0a281c3fc393e16f9f	38	18	player	1798216063277	core_challenge_settled	1	{"won":true,"coin":1,"debt":0}
066377cdac0a281c3fc393e16f9f	39	18	player	1798216063277	event_noted	1	{"slot":12,"note":"The Setup's Core Challenge"}
066377cdac0a281c3fc393e16f9f	42	21	player	1798216063290	result_overridden	1	{"result_seq":8,"table":"setup_location","title":"Setup locations","result":"something else","current":true}
066377cdac0a281c3fc393e16f9f	43	22	player	1798216063298	card_unchecked	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"benefit","card":"a found item"}
066377cdac0a281c3fc393e16f9f	51	26	player	1798216063330	card_requested	1	{"text":"So it goes.","cause":"sequence","kind":"resource","card":null}
066377cdac0a281c3fc393e16f9f	52	26	player	1798216063330	table_rolled	1	{"dice":[3],"rolled_by":"server","table":"resource","title":"Resources","result":"an emotion","use":"sheet","for_rule":"S3"}
066377cdac0a281c3fc393e16f9f	53	26	player	1798216063330	card_gained	1	{"cause":"sequence","card":"an emotion","kind":"resource"}
066377cdac0a281c3fc393e16f9f	54	27	player	1798216063339	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":false,"does":false,"word":"curious","condition":null,"card":"a found item","reserve":1,"bonus_forward":false,"bonus":3,"core":false,"hindered_by":"aware","resolves":null}
066377cdac0a281c3fc393e16f9f	55	27	player	1798216063339	card_checked	1	{"card":"a found item"}
066377cdac0a281c3fc393e16f9f	56	27	player	1798216063339	dice_rolled	1	{"dice":[5,2],"rolled_by":"server","bonus":3,"total":10,"result":"partial"}
066377cdac0a281c3fc393e16f9f	62	31	player	1798216063368	roll_declared	1	{"action":null,"am":false,"does":false,"word":"hot-headed","condition":null,"card":"a lover","reserve":0,"bonus_forward":true,"bonus":3,"core":true,"hindered_by":"forlorn","resolves":"forlorn"}
066377cdac0a281c3fc393e16f9f	63	31	player	1798216063368	card_checked	1	{"card":"a lover"}
066377cdac0a281c3fc393e16f9f	64	31	player	1798216063368	dice_rolled	1	{"dice":[2,4],"rolled_by":"server","bonus":3,"total":9,"result":"miss"}
066377cdac0a281c3fc393e16f9f	73	35	player	1798216063392	complication_opened	1	{"cause":"cost","complication":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé"}
066377cdac0a281c3fc393e16f9f	76	38	player	1798216063415	sequence_ended	1	{"sequence":"interlude","next":"premise","buying":false,"picks":{"action_location":"a warehouse by the docks","promise":"interrogated"}}
066377cdac0a281c3fc393e16f9f	77	38	player	1798216063415	reserve_changed	1	{"cause":"interlude","was":0,"value":1}
066377cdac0a281c3fc393e16f9f	78	38	player	1798216063415	sequence_started	1	{"sequence":"premise","stage":3,"bought":false,"core_owed":true,"due":["add_ally","add_resource"]}
066377cdac0a281c3fc393e16f9f	79	38	player	1798216063415	beat_advanced	1	{"sequence":"premise","beat":1,"title":"The promise","picks":{}}
066377cdac0a281c3fc393e16f9f	80	38	player	1798216063415	event_noted	1	{"slot":15,"note":"Genre Promise"}
066377cdac0a281c3fc393e16f9f	85	42	player	1798216063441	roll_declared	1	{"action":"I push my luck.","am":true,"does":false,"word":"curious","condition":"asleep","card":null,"reserve":1,"bonus_forward":false,"bonus":4,"core":false,"hindered_by":"asleep","resolves":null}
066377cdac0a281c3fc393e16f9f	86	42	player	1798216063441	dice_rolled	1	{"dice":[2,6],"rolled_by":"server","bonus":4,"total":12,"result":"partial"}
066377cdac0a281c3fc393e16f9f	87	43	player	1798216063447	roll_accepted	1	{}
066377cdac0a281c3fc393e16f9f	88	43	player	1798216063447	roll_settled	1	{"result":"partial"}
066377cdac0a281c3fc393e16f9f	89	43	player	1798216063447	reserve_changed	1	{"cause":"roll","was":1,"value":0}
066377cdac0a281c3fc393e16f9f	94	46	player	1798216063466	card_unchecked	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"benefit","card":"an ally"}
066377cdac0a281c3fc393e16f9f	95	47	player	1798216063472	complication_opened	1	{"cause":"cost","complication":"Someone saw me 3"}
066377cdac0a281c3fc393e16f9f	108	51	player	1798216063496	card_requested	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"sequence","kind":"resource","card":null}
066377cdac0a281c3fc393e16f9f	109	51	player	1798216063496	table_rolled	1	{"dice":[3],"rolled_by":"server","table":"resource","title":"Resources","result":"an emotion","use":"sheet","for_rule":"S3"}
066377cdac0a281c3fc393e16f9f	110	51	player	1798216063496	card_gained	1	{"cause":"sequence","card":"an emotion 2","kind":"resource"}
066377cdac0a281c3fc393e16f9f	119	55	player	1798216063517	card_gained	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"sequence","card":"a skill","kind":"resource"}
066377cdac0a281c3fc393e16f9f	127	59	player	1798216063539	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":false,"does":false,"word":null,"condition":null,"card":null,"reserve":1,"bonus_forward":false,"bonus":1,"core":true,"hindered_by":"asleep","resolves":null}
066377cdac0a281c3fc393e16f9f	128	59	player	1798216063539	dice_rolled	1	{"dice":[2,3],"rolled_by":"server","bonus":1,"total":6,"result":"miss"}
066377cdac0a281c3fc393e16f9f	138	62	player	1798216063553	word_gained	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","word":"tough","kind":"negative"}
066377cdac0a281c3fc393e16f9f	139	63	player	1798216063558	resources_forfeited	1	{}
066377cdac0a281c3fc393e16f9f	140	63	player	1798216063558	card_lost	1	{"cause":"sequence","card":"an emotion","kind":"resource"}
066377cdac0a281c3fc393e16f9f	141	63	player	1798216063558	card_lost	1	{"cause":"sequence","card":"an emotion 2","kind":"resource"}
066377cdac0a281c3fc393e16f9f	142	63	player	1798216063558	card_lost	1	{"cause":"sequence","card":"a skill","kind":"resource"}
066377cdac0a281c3fc393e16f9f	146	66	player	1798216063571	condition_gained	1	{"cause":"sequence","condition":"trapped"}
066377cdac0a281c3fc393e16f9f	151	68	player	1798216063580	beat_advanced	1	{"sequence":"despair","beat":2,"title":"A reason","picks":{"reason":"inspiration"}}
066377cdac0a281c3fc393e16f9f	160	72	player	1798216063603	benefit_chosen	1	{"benefit":"currency"}
066377cdac0a281c3fc393e16f9f	164	75	player	1798216063616	sequence_ended	1	{"sequence":"despair","next":"finale","buying":false,"picks":{"action_location":"a fancy nightclub","twist":"knows the truth about you"}}
066377cdac0a281c3fc393e16f9f	165	75	player	1798216063616	currency_expired	1	{"points":1}
066377cdac0a281c3fc393e16f9f	166	75	player	1798216063616	sequence_started	1	{"sequence":"finale","stage":6,"bought":false,"core_owed":true,"due":["gain_word"]}
066377cdac0a281c3fc393e16f9f	167	75	player	1798216063616	beat_advanced	1	{"sequence":"finale","beat":1,"title":"The twist","picks":{}}
066377cdac0a281c3fc393e16f9f	168	76	player	1798216063621	complication_resolved	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","complication":"deal harm (my friends)"}
066377cdac0a281c3fc393e16f9f	172	79	player	1798216063634	story_narrated	1	{"text":"Time passes."}
066377cdac0a281c3fc393e16f9f	173	80	player	1798216063640	beat_advanced	1	{"sequence":"finale","beat":4,"title":"The climax","picks":{}}
066377cdac0a281c3fc393e16f9f	174	80	player	1798216063640	event_noted	1	{"slot":26,"note":"Climax"}
066377cdac0a281c3fc393e16f9f	84	41	player	1798216063436	complication_resolved	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","complication":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé"}
066377cdac0a281c3fc393e16f9f	91	45	player	1798216063457	benefit_requested	1	{}
066377cdac0a281c3fc393e16f9f	92	45	player	1798216063457	choice_rolled	1	{"dice":[1],"rolled_by":"server","among":["uncheck_ally","condition","bonus","resolve_complication","currency"],"result":"uncheck_ally"}
066377cdac0a281c3fc393e16f9f	93	45	player	1798216063457	benefit_chosen	1	{"benefit":"uncheck_ally"}
066377cdac0a281c3fc393e16f9f	98	49	player	1798216063483	roll_accepted	1	{}
066377cdac0a281c3fc393e16f9f	99	49	player	1798216063483	roll_settled	1	{"result":"miss"}
066377cdac0a281c3fc393e16f9f	100	49	player	1798216063483	reserve_changed	1	{"cause":"miss","was":0,"value":1}
066377cdac0a281c3fc393e16f9f	101	49	player	1798216063483	core_challenge_settled	1	{"won":false,"coin":2,"debt":1}
066377cdac0a281c3fc393e16f9f	102	49	player	1798216063483	callback_rolled	1	{"dice":[1,2],"rolled_by":"server","slot":12,"note":"The Setup's Core Challenge"}
066377cdac0a281c3fc393e16f9f	103	49	player	1798216063483	event_noted	1	{"slot":16,"note":"The Premise's Core Challenge"}
066377cdac0a281c3fc393e16f9f	104	50	player	1798216063490	world_move_called	1	{"move":null,"target":"me","hard":true}
066377cdac0a281c3fc393e16f9f	105	50	player	1798216063490	table_rolled	1	{"dice":[2],"rolled_by":"server","table":"world_move","title":"World moves","result":"put someone in a bad position","use":"sheet","for_rule":"S12"}
066377cdac0a281c3fc393e16f9f	106	50	player	1798216063490	world_move_landed	1	{"move":"put someone in a bad position","target":"me","hung":false}
066377cdac0a281c3fc393e16f9f	107	50	player	1798216063490	complication_opened	1	{"cause":"world","complication":"put someone in a bad position (me)"}
066377cdac0a281c3fc393e16f9f	112	53	player	1798216063507	sequence_ended	1	{"sequence":"premise","next":"interlude","buying":true,"picks":{"rest_location":"on the phone"}}
066377cdac0a281c3fc393e16f9f	113	53	player	1798216063507	interlude_bought	1	{"debt":2}
066377cdac0a281c3fc393e16f9f	114	53	player	1798216063507	sequence_started	1	{"sequence":"interlude","stage":3,"bought":true,"core_owed":false,"due":["add_or_uncheck_resource"]}
066377cdac0a281c3fc393e16f9f	115	53	player	1798216063507	beat_advanced	1	{"sequence":"interlude","beat":1,"title":"Subplot","picks":{}}
066377cdac0a281c3fc393e16f9f	116	53	player	1798216063507	table_rolled	1	{"dice":[3],"rolled_by":"server","table":"subplot_person","title":"Who repeats the lesson","result":"friend","use":"story","for_rule":"S17"}
066377cdac0a281c3fc393e16f9f	117	53	player	1798216063507	event_noted	1	{"slot":21,"note":"Subplot"}
066377cdac0a281c3fc393e16f9f	118	54	player	1798216063512	beat_advanced	1	{"sequence":"interlude","beat":2,"title":"The lesson again","picks":{}}
066377cdac0a281c3fc393e16f9f	121	57	player	1798216063529	sequence_ended	1	{"sequence":"interlude","next":"collapse","buying":false,"picks":{"action_location":"a warehouse by the docks","ruin":"is lost"}}
066377cdac0a281c3fc393e16f9f	122	57	player	1798216063529	sequence_started	1	{"sequence":"collapse","stage":4,"bought":false,"core_owed":true,"due":["lose_resources","lose_ally","gain_condition"]}
066377cdac0a281c3fc393e16f9f	123	57	player	1798216063529	beat_advanced	1	{"sequence":"collapse","beat":1,"title":"The attack","picks":{}}
066377cdac0a281c3fc393e16f9f	124	57	player	1798216063529	event_noted	1	{"slot":22,"note":"Attack"}
066377cdac0a281c3fc393e16f9f	125	58	player	1798216063534	beat_advanced	1	{"sequence":"collapse","beat":2,"title":"The loss","picks":{}}
066377cdac0a281c3fc393e16f9f	126	58	player	1798216063534	table_rolled	1	{"dice":[6],"rolled_by":"server","table":"loss","title":"Loss","result":"lover","use":"story","for_rule":"S17"}
066377cdac0a281c3fc393e16f9f	135	61	player	1798216063548	world_move_called	1	{"move":"deal harm","target":"my friends","hard":true}
066377cdac0a281c3fc393e16f9f	136	61	player	1798216063548	world_move_landed	1	{"move":"deal harm","target":"my friends","hung":false}
066377cdac0a281c3fc393e16f9f	137	61	player	1798216063548	complication_opened	1	{"cause":"world","complication":"deal harm (my friends)"}
066377cdac0a281c3fc393e16f9f	145	65	player	1798216063567	card_lost	1	{"cause":"sequence","card":"a found item","kind":"ally"}
066377cdac0a281c3fc393e16f9f	152	69	player	1798216063585	word_gained	1	{"text":"The story supports it.","cause":"story","word":"brave","kind":"positive"}
066377cdac0a281c3fc393e16f9f	161	73	player	1798216063607	currency_claimed	1	{"kind":"information"}
066377cdac0a281c3fc393e16f9f	162	73	player	1798216063607	currency_earned	1	{"dice":[2],"rolled_by":"server","kind":"information","points":1}
066377cdac0a281c3fc393e16f9f	169	77	player	1798216063625	beat_advanced	1	{"sequence":"finale","beat":2,"title":"The plan","picks":{}}
066377cdac0a281c3fc393e16f9f	175	81	player	1798216063645	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":false,"does":false,"word":null,"condition":"trapped","card":null,"reserve":0,"bonus_forward":false,"bonus":1,"core":false,"hindered_by":"trapped","resolves":null}
066377cdac0a281c3fc393e16f9f	176	81	player	1798216063645	dice_rolled	1	{"dice":[3,5],"rolled_by":"server","bonus":1,"total":9,"result":"miss"}
066377cdac0a281c3fc393e16f9f	181	84	player	1798216063658	world_move_called	1	{"move":"put someone in a bad position","target":null,"hard":true}
066377cdac0a281c3fc393e16f9f	182	84	player	1798216063658	table_rolled	1	{"dice":[1],"rolled_by":"server","table":"world_target","title":"The World targets","result":"my main goal","use":"sheet","for_rule":"S12"}
066377cdac0a281c3fc393e16f9f	183	84	player	1798216063658	world_move_landed	1	{"move":"put someone in a bad position","target":"my main goal","hung":false}
066377cdac0a281c3fc393e16f9f	111	52	player	1798216063501	card_gained	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"sequence","card":"a lover 2","kind":"ally"}
066377cdac0a281c3fc393e16f9f	120	56	player	1798216063523	hero_recovered	1	{"card":null,"heal":false}
066377cdac0a281c3fc393e16f9f	129	60	player	1798216063543	card_sacrificed	1	{"card":"a lover 2","kind":"ally"}
066377cdac0a281c3fc393e16f9f	130	60	player	1798216063543	die_rerolled	1	{"dice":[4],"rolled_by":"server","kept":[4,3],"total":8,"result":"miss"}
066377cdac0a281c3fc393e16f9f	131	60	player	1798216063543	roll_settled	1	{"result":"miss"}
066377cdac0a281c3fc393e16f9f	132	60	player	1798216063543	reserve_changed	1	{"cause":"miss","was":1,"value":2}
066377cdac0a281c3fc393e16f9f	133	60	player	1798216063543	core_challenge_settled	1	{"won":false,"coin":2,"debt":3}
066377cdac0a281c3fc393e16f9f	134	60	player	1798216063543	event_noted	1	{"slot":23,"note":"The Collapse's Core Challenge"}
066377cdac0a281c3fc393e16f9f	143	64	player	1798216063562	table_requested	1	{"table":"adjective","title":"I am (adjective)"}
066377cdac0a281c3fc393e16f9f	144	64	player	1798216063562	table_rolled	1	{"dice":[1],"rolled_by":"server","table":"adjective","title":"I am (adjective)","result":"ruthless","use":"inspiration","for_rule":null}
066377cdac0a281c3fc393e16f9f	147	67	player	1798216063576	sequence_ended	1	{"sequence":"collapse","next":"despair","buying":false,"picks":{"rest_location":"on the phone"}}
066377cdac0a281c3fc393e16f9f	148	67	player	1798216063576	sequence_started	1	{"sequence":"despair","stage":5,"bought":false,"core_owed":true,"due":["lose_word"]}
066377cdac0a281c3fc393e16f9f	149	67	player	1798216063576	beat_advanced	1	{"sequence":"despair","beat":1,"title":"Mourning","picks":{}}
066377cdac0a281c3fc393e16f9f	150	67	player	1798216063576	event_noted	1	{"slot":24,"note":"Mourning"}
066377cdac0a281c3fc393e16f9f	153	70	player	1798216063593	roll_declared	1	{"action":"I push my luck.","am":false,"does":true,"word":"lusty","condition":"asleep","card":null,"reserve":1,"bonus_forward":false,"bonus":4,"core":true,"hindered_by":null,"resolves":null}
066377cdac0a281c3fc393e16f9f	154	70	player	1798216063593	dice_rolled	1	{"dice":[6,1],"rolled_by":"server","bonus":4,"total":11,"result":"success"}
066377cdac0a281c3fc393e16f9f	155	71	player	1798216063598	roll_accepted	1	{}
066377cdac0a281c3fc393e16f9f	156	71	player	1798216063598	roll_settled	1	{"result":"success"}
066377cdac0a281c3fc393e16f9f	157	71	player	1798216063598	reserve_changed	1	{"cause":"roll","was":2,"value":1}
066377cdac0a281c3fc393e16f9f	158	71	player	1798216063598	core_challenge_settled	1	{"won":true,"coin":3,"debt":3}
066377cdac0a281c3fc393e16f9f	159	71	player	1798216063598	event_noted	1	{"slot":25,"note":"The Despair's Core Challenge"}
066377cdac0a281c3fc393e16f9f	163	74	player	1798216063611	word_lost	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"sequence","word":"tough"}
066377cdac0a281c3fc393e16f9f	170	78	player	1798216063630	beat_advanced	1	{"sequence":"finale","beat":3,"title":"Trouble","picks":{}}
066377cdac0a281c3fc393e16f9f	171	78	player	1798216063630	table_rolled	1	{"dice":[6],"rolled_by":"server","table":"plan_trouble","title":"Trouble with the plan","result":"triple cross","use":"story","for_rule":"S17"}
066377cdac0a281c3fc393e16f9f	177	82	player	1798216063650	roll_accepted	1	{}
066377cdac0a281c3fc393e16f9f	178	82	player	1798216063650	roll_settled	1	{"result":"miss"}
066377cdac0a281c3fc393e16f9f	179	82	player	1798216063650	reserve_changed	1	{"cause":"miss","was":1,"value":2}
066377cdac0a281c3fc393e16f9f	187	86	player	1798216063669	roll_declared	1	{"action":"I push my luck.","am":false,"does":false,"word":"inventive","condition":"asleep","card":null,"reserve":2,"bonus_forward":false,"bonus":4,"core":false,"hindered_by":"trapped","resolves":null}
066377cdac0a281c3fc393e16f9f	188	86	player	1798216063669	dice_rolled	1	{"dice":[3,2],"rolled_by":"server","bonus":4,"total":9,"result":"miss"}
066377cdac0a281c3fc393e16f9f	197	90	player	1798216063689	roll_declared	1	{"action":"I push my luck.","am":true,"does":false,"word":"hot-headed","condition":"trapped","card":"an ally","reserve":2,"bonus_forward":false,"bonus":6,"core":true,"hindered_by":"asleep","resolves":null}
066377cdac0a281c3fc393e16f9f	198	90	player	1798216063689	card_checked	1	{"card":"an ally"}
066377cdac0a281c3fc393e16f9f	199	90	player	1798216063689	dice_rolled	1	{"dice":[1,5],"rolled_by":"server","bonus":6,"total":12,"result":"partial"}
066377cdac0a281c3fc393e16f9f	206	93	player	1798216063703	currency_claimed	1	{"kind":"action"}
066377cdac0a281c3fc393e16f9f	207	93	player	1798216063703	currency_earned	1	{"dice":[2],"rolled_by":"server","kind":"action","points":1}
066377cdac0a281c3fc393e16f9f	208	94	player	1798216063709	complication_opened	1	{"cause":"cost","complication":"Someone saw me 4"}
066377cdac0a281c3fc393e16f9f	211	97	player	1798216063725	story_narrated	1	{"text":"Time passes."}
066377cdac0a281c3fc393e16f9f	212	98	player	1798216063731	word_requested	1	{"cause":"sequence","kind":"positive"}
066377cdac0a281c3fc393e16f9f	213	98	player	1798216063731	table_rolled	1	{"dice":[5,4],"rolled_by":"server","table":"word","title":"Words","result":"honorable","use":"sheet","for_rule":"S17"}
066377cdac0a281c3fc393e16f9f	214	98	player	1798216063731	word_gained	1	{"cause":"sequence","word":"honorable","kind":"positive"}
066377cdac0a281c3fc393e16f9f	223	102	player	1798216063755	oracle_asked	1	{"question":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","first":"yes","second":"no","likelier":"first"}
066377cdac0a281c3fc393e16f9f	180	83	player	1798216063654	result_overridden	1	{"result_seq":171,"table":"plan_trouble","title":"Trouble with the plan","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
066377cdac0a281c3fc393e16f9f	189	87	player	1798216063673	roll_accepted	1	{}
066377cdac0a281c3fc393e16f9f	190	87	player	1798216063673	roll_settled	1	{"result":"miss"}
066377cdac0a281c3fc393e16f9f	191	87	player	1798216063673	reserve_changed	1	{"cause":"miss","was":2,"value":3}
066377cdac0a281c3fc393e16f9f	200	91	player	1798216063694	roll_accepted	1	{}
066377cdac0a281c3fc393e16f9f	201	91	player	1798216063694	roll_settled	1	{"result":"partial"}
066377cdac0a281c3fc393e16f9f	202	91	player	1798216063694	reserve_changed	1	{"cause":"roll","was":3,"value":1}
066377cdac0a281c3fc393e16f9f	203	91	player	1798216063694	core_challenge_settled	1	{"won":true,"coin":4,"debt":3}
066377cdac0a281c3fc393e16f9f	204	91	player	1798216063694	event_noted	1	{"slot":31,"note":"The Finale's Core Challenge"}
066377cdac0a281c3fc393e16f9f	209	95	player	1798216063714	result_overridden	1	{"result_seq":171,"table":"plan_trouble","title":"Trouble with the plan","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
066377cdac0a281c3fc393e16f9f	215	99	player	1798216063737	sequence_ended	1	{"sequence":"finale","next":"epilogue","buying":false,"picks":{"setup_location":"my office"}}
066377cdac0a281c3fc393e16f9f	216	99	player	1798216063737	currency_expired	1	{"points":1}
066377cdac0a281c3fc393e16f9f	217	99	player	1798216063737	sequence_started	1	{"sequence":"epilogue","stage":7,"bought":false,"core_owed":false,"due":[]}
066377cdac0a281c3fc393e16f9f	218	99	player	1798216063737	accounts_settled	1	{"paid":3,"coin":1,"debt":0,"balance":"in_credit"}
066377cdac0a281c3fc393e16f9f	219	99	player	1798216063737	beat_advanced	1	{"sequence":"epilogue","beat":1,"title":"Settling up","picks":{}}
066377cdac0a281c3fc393e16f9f	220	99	player	1798216063737	event_noted	1	{"slot":32,"note":"Resolution"}
066377cdac0a281c3fc393e16f9f	225	103	player	1798216063760	beat_advanced	1	{"sequence":"epilogue","beat":2,"title":"Final image","picks":{}}
066377cdac0a281c3fc393e16f9f	185	85	player	1798216063664	oracle_asked	1	{"question":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","first":"yes","second":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","likelier":"first"}
066377cdac0a281c3fc393e16f9f	186	85	player	1798216063664	oracle_answered	1	{"dice":[1],"rolled_by":"server","answer":"second"}
066377cdac0a281c3fc393e16f9f	192	88	player	1798216063678	world_move_called	1	{"move":null,"target":"the future","hard":true}
066377cdac0a281c3fc393e16f9f	193	88	player	1798216063678	table_rolled	1	{"dice":[6],"rolled_by":"server","table":"world_move","title":"World moves","result":"reveal a secret","use":"sheet","for_rule":"S12"}
066377cdac0a281c3fc393e16f9f	194	88	player	1798216063678	world_move_landed	1	{"move":"reveal a secret","target":"the future","hung":false}
066377cdac0a281c3fc393e16f9f	195	88	player	1798216063678	complication_opened	1	{"cause":"world","complication":"reveal a secret (the future)"}
066377cdac0a281c3fc393e16f9f	196	89	player	1798216063684	card_regained	1	{"text":"The story supports it.","card":"a lover 2"}
066377cdac0a281c3fc393e16f9f	205	92	player	1798216063698	benefit_chosen	1	{"benefit":"currency"}
066377cdac0a281c3fc393e16f9f	210	96	player	1798216063719	result_overridden	1	{"result_seq":171,"table":"plan_trouble","title":"Trouble with the plan","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
066377cdac0a281c3fc393e16f9f	221	100	player	1798216063743	outcome_bought	1	{"outcome":"spared"}
066377cdac0a281c3fc393e16f9f	222	101	player	1798216063750	card_gained	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","card":"an ally 2","kind":"ally"}
066377cdac0a281c3fc393e16f9f	226	104	player	1798216063765	card_unchecked	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","card":"an ally"}
066377cdac0a281c3fc393e16f9f	227	105	player	1798216063771	condition_gained	1	{"text":"The story supports it.","cause":"story","condition":"lost"}
066377cdac0a281c3fc393e16f9f	228	106	player	1798216063776	sequence_ended	1	{"sequence":"epilogue","next":null,"buying":false,"picks":{}}
066377cdac0a281c3fc393e16f9f	229	106	player	1798216063776	game_finished	1	{"kind":"in_credit","outcomes":["spared"]}
\.


--
-- Data for Name: keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.keys (id, name, live_name, hash, created, revoked) FROM stdin;
066377cd7b9340c96c779dfcfaad	golden	golden	4852347b1a3b86e3dab77d65c291c0511ee82cfe7858eca42586dd1c3792d81e	1798216059949	\N
\.


--
-- Data for Name: receipts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.receipts (key, fingerprint, session_id, after, version, details) FROM stdin;
18e02a73520bdfdc5c5e3576832d0bfe	93eea81f1125c7e40fdd62bfc30c674c	066377cd827a75767daf7050634a	132	136	{"title" : "Another way", "visibility" : "private", "archived" : false}
dd7fa12f352a64a60758990125903b47	212c6006eb2f8c000ea0c63d10b33659	066377cd8a16e795c06ca8c0fbf4	6	12	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
4b842074f4bf223b381cf8f1dc033cfc	9ceb9bab4357b8959636b3f0d01f959b	066377cd8a16e795c06ca8c0fbf4	12	16	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
db7dbf0640d5bcfe839de8e3b98843c7	e70ce344fee053c942632adede0426b0	066377cd8a16e795c06ca8c0fbf4	16	17	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
095644e0dda0e71c6322f889fcccdc0d	0d90434eda40f6b6563e9a15ffb1be65	066377cd8a16e795c06ca8c0fbf4	17	19	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
66d846e3aba316aaa71163eb2a402ae6	172d93bfa4e3ca1349204080aa002ccc	066377cd8a16e795c06ca8c0fbf4	19	21	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
23a82a12651805ad300bee60c0d4aa42	3ee7343c174dab588a6af7584075bfba	066377cd8a16e795c06ca8c0fbf4	21	23	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
28c91d348a00e8252a7bc0ad870fe966	0d90434eda40f6b6563e9a15ffb1be65	066377cd8a16e795c06ca8c0fbf4	23	25	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
6e5f3bc71042ec7499c58fbb049fd17e	0d90434eda40f6b6563e9a15ffb1be65	066377cd8a16e795c06ca8c0fbf4	25	27	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
65809d71b543846749cf80a401df1409	78f67faf8f3960910aa38455b8d572d9	066377cd8a16e795c06ca8c0fbf4	27	30	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
8ee91c428f503c30e651e5db63c705fa	d039215002eb177debef4417b0ec70fa	066377cd8a16e795c06ca8c0fbf4	30	33	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
d27132140a1dea3605d19b5e9201dfb7	7ca11ce7bb7396864b6d745148c073a0	066377cd8a16e795c06ca8c0fbf4	33	36	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
8a73e86512ca932f1bd9d78673105d22	42dd5eb0a1a6d3a453eeaaaf6508927a	066377cd8a16e795c06ca8c0fbf4	36	37	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
d1419f143820286120730c0f63e7ad1b	fd0561e6183fb2c14fdd3af73f437fac	066377cd8a16e795c06ca8c0fbf4	37	39	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
b9d80f63236782116715b9a493ded9db	cdfe8e374e775fd5c6e0dbfc7ba14553	066377cd8a16e795c06ca8c0fbf4	39	41	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
a378ef6df3cef934806874890a03e601	cdfe8e374e775fd5c6e0dbfc7ba14553	066377cd8a16e795c06ca8c0fbf4	41	44	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
5abee5febb8b32bcdb648c26a9941a99	768635dc9906c04999af369ade56b21e	066377cd8a16e795c06ca8c0fbf4	44	47	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
34cf74c9d6291c3f97d35f9f3b8cadb8	589af5bb8dc5bf051d033c23fa9a6410	066377cd8a16e795c06ca8c0fbf4	47	48	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
c3568da1aa960488fa542d24f9b963b0	b50ae1803c5421c75271703e89ed44d0	066377cd8a16e795c06ca8c0fbf4	48	50	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
df6fa5c96a184269a7b9d568110eaf88	b50ae1803c5421c75271703e89ed44d0	066377cd8a16e795c06ca8c0fbf4	50	52	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
2812f9f0ea542f7e0bc547b12335e6ae	b50ae1803c5421c75271703e89ed44d0	066377cd8a16e795c06ca8c0fbf4	52	55	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
d954ced2c3b6973e1315a7ca386272c5	6f2a8f22c91e71388488a036b22bd950	066377cd8a16e795c06ca8c0fbf4	55	58	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
76dd77b43e17783859dcb880ef155bf7	6ec87cfde6464bc383bdbff3f9232e49	066377cd8a16e795c06ca8c0fbf4	58	66	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
19badf6d4f92e2e31bb5d5d2a2f48c86	b49420f5fc599c6e0aed5d86bc0a7b0a	066377cd8a16e795c06ca8c0fbf4	66	69	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
1faf30194330d327e1c9d7ebacc16550	bc78cbc3c1c2a03cb9ad9fbacbe8ed51	066377cd8a16e795c06ca8c0fbf4	69	70	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
17b564ec51f94519d901b0d97f72af12	ab243252a7e2b3a5e825135824ee17a7	066377cd8a16e795c06ca8c0fbf4	70	72	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
3aabd2f830f5a13c588491de2f111ce1	ab243252a7e2b3a5e825135824ee17a7	066377cd8a16e795c06ca8c0fbf4	72	76	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
dca5c0124959b875f9ea3bf61566ae5c	5979dc903e66937148151a3d84e3e81b	066377cd8a16e795c06ca8c0fbf4	76	84	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
49dd0e1e9460e2aecf002c6613e88b7c	fd1c31dabba7c1ec2b2a125bee5d048d	066377cd8a16e795c06ca8c0fbf4	84	94	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
2512d4b5f723c00f60e60c521a151546	02c43e6854656faffa68c08459732f19	066377cd8a16e795c06ca8c0fbf4	94	97	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
0fba76d7ec34401731d5e6b4ab64d01a	6da3948391be47a809b1a229bd011525	066377cd8a16e795c06ca8c0fbf4	97	101	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
3e0bcdade5eba55b4fd680190a465413	8eac3689f929f7d171b8940200859c00	066377cd8a16e795c06ca8c0fbf4	101	103	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
25d5e7ece2d97d4148be92e774994b38	8eac3689f929f7d171b8940200859c00	066377cd8a16e795c06ca8c0fbf4	103	105	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
0f5a94441fc564600c9b2e7e6e9820ba	8eac3689f929f7d171b8940200859c00	066377cd8a16e795c06ca8c0fbf4	105	107	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
12537bc772fdb4fb42abe4bfe7a20f38	78a0020635263c913a57499b85be4f8a	066377cd8a16e795c06ca8c0fbf4	107	109	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
23bd75e9b025ac8eab34f89a7289de27	78a0020635263c913a57499b85be4f8a	066377cd8a16e795c06ca8c0fbf4	109	111	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
4daa7b4125284e5d10dd57339300b991	78a0020635263c913a57499b85be4f8a	066377cd8a16e795c06ca8c0fbf4	111	115	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
3fc8ea34d30e691a9f194d418cc82b99	f0bc06943da15416cd7c73ec3f52aeac	066377cd8a16e795c06ca8c0fbf4	115	118	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
653f9f51650005737b06587193abb6a6	08a8594707ac7819227e2ea414b1f9a8	066377cd8a16e795c06ca8c0fbf4	118	122	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
3e6a0572679830f198595e6e6b0c7916	a757d51707ed25848d80b1d3c4553a4c	066377cd8a16e795c06ca8c0fbf4	125	127	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
72def146c43d7147962b79b18fcc5a5c	a757d51707ed25848d80b1d3c4553a4c	066377cd8a16e795c06ca8c0fbf4	127	129	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
0e9656949c9b520c7ec180ca1d579e2a	c9e0f89a8d18c08532e1303fddc84977	066377cd8a16e795c06ca8c0fbf4	137	140	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
b6f49e8e205b92f6851ac9339425c170	8fa57c8190662bb31fb12c25a5ef5a85	066377cd8a16e795c06ca8c0fbf4	141	143	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
610b7ec2e541f3ddfbb969ce017d8f2d	6460d53af25ccf3827892874787ff4f1	066377cd8a16e795c06ca8c0fbf4	156	164	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
0af917ffba5b19d6092cac5e38d8e409	f7838331ceeb6ed8eaee02d3c07387a0	066377cd8a16e795c06ca8c0fbf4	164	167	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
f6c559a74737b58109651d1d37841221	a471c3870841ef7ddf1e2f74267d68db	066377cd8a16e795c06ca8c0fbf4	167	168	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
abc01706d0da8701dbde8ef5eb674dae	0a631e761f934e3163c3cecf37d802f7	066377cda11b3a0a9cc579856989	166	167	{"title" : "Another way", "visibility" : "private", "archived" : false}
2d8fe193a79f6a765cc1b56d0aaf1d6a	5e7ee15fa65cd84d1546cf80c1f45b4c	066377cd8a16e795c06ca8c0fbf4	122	123	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
ef6a8f0f2a5a974fea4225711fceef6e	69f0eff183c845dc007404e9c88a4995	066377cd8a16e795c06ca8c0fbf4	131	134	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
9134e74f3c2c257d4356b29ffd8c20df	c2e8d3d2052a396decad768bd51a8113	066377cd8a16e795c06ca8c0fbf4	134	137	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
196af7b36426bc8f4c2bfb96a69df965	720dd54506ad189944d97a2f3835d430	066377cd8a16e795c06ca8c0fbf4	140	141	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
5f77aea5bc49c2de8ba1bc8cc340b9cf	fe400f2e3ada5b31cfa77e68ea63912e	066377cd8a16e795c06ca8c0fbf4	143	145	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
979bf4b795d40a20a443f4d0449479b2	8fa57c8190662bb31fb12c25a5ef5a85	066377cd8a16e795c06ca8c0fbf4	145	148	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
6a18f3a4e79c571b1f54a82ae3f3d735	e0bc05fda202a4764c846ae6a8fc0d53	066377cd8a16e795c06ca8c0fbf4	168	170	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
fe31fbd1b4bb1cf1115bd15601c0dfa1	60fdfa74794dd8ba3606155621742d20	066377cd8a16e795c06ca8c0fbf4	174	176	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
4da9957da044a312a7fe9a2ca02bed5d	a757d51707ed25848d80b1d3c4553a4c	066377cd8a16e795c06ca8c0fbf4	123	125	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
1ad120140760eaf3d8990b013875b0bc	69f0eff183c845dc007404e9c88a4995	066377cd8a16e795c06ca8c0fbf4	129	131	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
ecbbaffbaf49a7735cccf37072ed4392	d2697613e7105b2fb0e05e9b014c37b4	066377cd8a16e795c06ca8c0fbf4	148	156	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
220f20f805e19fd0961b827d33d3ffc7	e0bc05fda202a4764c846ae6a8fc0d53	066377cd8a16e795c06ca8c0fbf4	170	174	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
6ff0b2e866409d6d5f9dcb8c519f67d6	db15ddab0dc0854d162c84b16694a143	066377cd8a16e795c06ca8c0fbf4	176	177	{"title" : "The Soul Post", "visibility" : "private", "archived" : false}
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (id, game, seed, dice, owner, root_id, parent_id, fork_at, created, title, visibility, archived, version, updated, ending) FROM stdin;
066377cd827a75767daf7050634a	blank-slate	golden-fork	manual	066377cd7b9340c96c779dfcfaad	066377cd7c10312897d3028cc872	066377cd7c10312897d3028cc872	113	1798216060402	Another way	private	f	136	1798216060459	\N
066377cd8a16e795c06ca8c0fbf4	blank-slate	golden-0	server	066377cd7b9340c96c779dfcfaad	066377cd8a16e795c06ca8c0fbf4	\N	0	1798216060901	The Soul Post	private	f	177	1798216061592	{"kind":"remembered","outcomes":["survive"]}
066377cd836af90f663a994d56dc	blank-slate	golden-0	server	066377cd7b9340c96c779dfcfaad	066377cd836af90f663a994d56dc	\N	0	1798216060463	Untitled	private	f	223	1798216060893	{"kind":"memory_lost","outcomes":[]}
066377cd9539c8f9f980f4570a79	six-feet-under	golden	manual	066377cd7b9340c96c779dfcfaad	066377cd9539c8f9f980f4570a79	\N	0	1798216061630	Café, après minuit	private	f	301	1798216062393	{"kind":"in_credit","outcomes":[]}
066377cd7c10312897d3028cc872	blank-slate	golden	manual	066377cd7b9340c96c779dfcfaad	066377cd7c10312897d3028cc872	\N	0	1798216059981	Café, après minuit	private	f	227	1798216060389	{"kind":"memory_lost","outcomes":[]}
066377cdac0a281c3fc393e16f9f	six-feet-under	golden-1	server	066377cd7b9340c96c779dfcfaad	066377cdac0a281c3fc393e16f9f	\N	0	1798216063126	Untitled	private	f	229	1798216063776	{"kind":"in_credit","outcomes":["spared"]}
066377cda2353c7f526ea99e90f5	six-feet-under	golden-0	server	066377cd7b9340c96c779dfcfaad	066377cda2353c7f526ea99e90f5	\N	0	1798216062481	Untitled	private	f	293	1798216063112	{"kind":"in_credit","outcomes":[]}
066377cda11b3a0a9cc579856989	six-feet-under	golden-fork	manual	066377cd7b9340c96c779dfcfaad	066377cd9539c8f9f980f4570a79	066377cd9539c8f9f980f4570a79	150	1798216062409	Another way	private	f	167	1798216062477	\N
\.


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tokens (id, session_id, role, hash, issuer, created, expires, revoked) FROM stdin;
066377cdb6409a8ea9a84636e84e	066377cd7c10312897d3028cc872	watch	54f84e2b50dda49361c2e6906f6c51d4f3aacada7b3194fdea8feb52855329df	\N	1798216063792	\N	\N
\.


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: bot_runs bot_runs_lease_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bot_runs
    ADD CONSTRAINT bot_runs_lease_key UNIQUE (lease);


--
-- Name: bot_runs bot_runs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bot_runs
    ADD CONSTRAINT bot_runs_pkey PRIMARY KEY (session_id);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (session_id, seq);


--
-- Name: keys keys_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_hash_key UNIQUE (hash);


--
-- Name: keys keys_live_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_live_name_key UNIQUE (live_name);


--
-- Name: keys keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_pkey PRIMARY KEY (id);


--
-- Name: receipts receipts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (key);


--
-- Name: sessions sessions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);


--
-- Name: tokens tokens_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_hash_key UNIQUE (hash);


--
-- Name: tokens tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);


--
-- Name: ix_bot_runs_status; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_bot_runs_status ON public.bot_runs USING btree (status);


--
-- Name: ix_tokens_issuer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_tokens_issuer ON public.tokens USING btree (issuer);


--
-- Name: ix_tokens_session_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_tokens_session_id ON public.tokens USING btree (session_id);


--
-- Name: sessions_by_owner; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_by_owner ON public.sessions USING btree (owner, id);


--
-- Name: sessions_by_root_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_by_root_id ON public.sessions USING btree (root_id, id);


--
-- Name: sessions_by_visibility; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_by_visibility ON public.sessions USING btree (visibility, id);


--
-- Name: events events_append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER events_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_event_change();


--
-- Name: bot_runs bot_runs_session_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bot_runs
    ADD CONSTRAINT bot_runs_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id);


--
-- Name: events events_session_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id);


--
-- Name: receipts receipts_session_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id);


--
-- Name: sessions sessions_parent_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_parent_id_fkey FOREIGN KEY (parent_id) REFERENCES public.sessions(id);


--
-- Name: tokens tokens_session_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id);


--
-- PostgreSQL database dump complete
--

