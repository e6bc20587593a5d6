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
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (session_id, seq, command, actor, "time", type, version, data) FROM stdin;
0663762ef2503e5d5466c1e4ed99	1	0	player	1798209105186	session_started	1	{"game":"blank-slate","rules_version":1,"seed":"golden","dice_mode":"manual","options":{"reserve":7,"outcome_prices":{"survive":1,"goal":3,"enemy":3},"names":{"amnesia":"Amnesia","seize_fate":"Seize Fate","missing_piece":"Missing Pieces"}}}
0663762ef2503e5d5466c1e4ed99	2	0	player	1798209105186	scene_started	1	{"scene":1,"duress":false}
0663762ef2503e5d5466c1e4ed99	3	0	player	1798209105186	table_rolled	1	{"dice":[5,1],"rolled_by":"server","table":"location","title":"Locations","result":"a sterile lab","use":"story","for_rule":"B1"}
0663762ef2503e5d5466c1e4ed99	4	0	player	1798209105186	table_rolled	1	{"dice":[2,6],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"despair","use":"story","for_rule":"B1"}
0663762ef2503e5d5466c1e4ed99	5	0	player	1798209105186	table_rolled	1	{"dice":[5,5],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"mistake","use":"story","for_rule":"B1"}
0663762ef2503e5d5466c1e4ed99	6	0	player	1798209105186	table_rolled	1	{"dice":[4,1],"rolled_by":"server","table":"action","title":"Action","result":"confront","use":"story","for_rule":"B1"}
0663762ef2503e5d5466c1e4ed99	7	1	player	1798209105221	hero_woke	1	{"starting_trait":null}
0663762ef2503e5d5466c1e4ed99	8	1	player	1798209105221	table_rolled	1	{"dice":[4],"rolled_by":"server","table":"starting_trait","title":"Starting Traits","result":"deadly","use":"sheet","for_rule":"B1"}
0663762ef2503e5d5466c1e4ed99	9	1	player	1798209105221	trait_changed	1	{"trait":"deadly","kind":"positive","was":0,"value":3,"cause":"waking"}
0663762ef2503e5d5466c1e4ed99	10	1	player	1798209105221	table_rolled	1	{"dice":[5,5],"rolled_by":"server","table":"interrupt","title":"Interrupt","result":"betrayal","use":"story","for_rule":"B1"}
0663762ef2503e5d5466c1e4ed99	11	1	player	1798209105221	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"oddity_a","title":"Oddity, part A","result":"unexpected","use":"story","for_rule":"B1"}
0663762ef2503e5d5466c1e4ed99	12	1	player	1798209105221	table_rolled	1	{"dice":[6,6],"rolled_by":"server","table":"oddity_b","title":"Oddity, part B","result":"emotion","use":"story","for_rule":"B1"}
0663762ef2503e5d5466c1e4ed99	13	2	player	1798209105256	story_narrated	1	{"text":"Time passes."}
0663762ef2503e5d5466c1e4ed99	14	3	player	1798209105290	pool_declared	1	{"question":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","spend":{"trait":"deadly","dice":1},"reserve":4,"size":6,"against":[],"penalty":0}
0663762ef2503e5d5466c1e4ed99	15	3	player	1798209105290	trait_changed	1	{"trait":"deadly","kind":"positive","was":3,"value":2,"cause":"spent"}
0663762ef2503e5d5466c1e4ed99	16	3	player	1798209105290	reserve_changed	1	{"was":7,"value":3,"cause":"spent"}
0663762ef2503e5d5466c1e4ed99	17	4	player	1798209105335	pool_rolled	1	{"dice":[4,6,6,5,6,2],"rolled_by":"player","reduced":[4,6,6,5,6,2]}
0663762ef2503e5d5466c1e4ed99	18	5	player	1798209105364	question_answered	1	{"die":6,"result":"yes","reading":"yes","kind":"positive"}
0663762ef2503e5d5466c1e4ed99	19	6	player	1798209105395	trait_requested	1	{"kind":"positive"}
0663762ef2503e5d5466c1e4ed99	20	6	player	1798209105395	table_rolled	1	{"dice":[4,4],"rolled_by":"server","table":"positive_trait","title":"Positive Traits","result":"seductive","use":"sheet","for_rule":"B10"}
0663762ef2503e5d5466c1e4ed99	21	6	player	1798209105395	die_placed	1	{"die":6,"trait":"seductive","kind":"positive"}
0663762ef2503e5d5466c1e4ed99	22	6	player	1798209105395	trait_changed	1	{"trait":"seductive","kind":"positive","was":0,"value":1,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	23	7	player	1798209105419	result_overridden	1	{"result_seq":6,"table":"action","title":"Action","result":"something else","current":true}
0663762ef2503e5d5466c1e4ed99	24	8	player	1798209105442	die_placed	1	{"die":6,"trait":"deadly","kind":"positive"}
0663762ef2503e5d5466c1e4ed99	25	8	player	1798209105442	trait_changed	1	{"trait":"deadly","kind":"positive","was":2,"value":3,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	26	9	player	1798209105470	result_overridden	1	{"result_seq":4,"table":"scene_keyword","title":"Keywords for Setting Scenes","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":false}
0663762ef2503e5d5466c1e4ed99	27	10	player	1798209105497	trait_requested	1	{"kind":"positive"}
0663762ef2503e5d5466c1e4ed99	28	10	player	1798209105497	table_rolled	1	{"dice":[5,2],"rolled_by":"server","table":"positive_trait","title":"Positive Traits","result":"secret ally","use":"sheet","for_rule":"B10"}
0663762ef2503e5d5466c1e4ed99	29	10	player	1798209105497	die_placed	1	{"die":6,"trait":"secret ally","kind":"positive"}
0663762ef2503e5d5466c1e4ed99	30	10	player	1798209105497	trait_changed	1	{"trait":"secret ally","kind":"positive","was":0,"value":1,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	31	11	player	1798209105538	result_overridden	1	{"result_seq":10,"table":"interrupt","title":"Interrupt","result":"something else","current":true}
0663762ef2503e5d5466c1e4ed99	32	12	player	1798209105569	trait_requested	1	{"kind":"positive"}
0663762ef2503e5d5466c1e4ed99	33	12	player	1798209105569	table_rolled	1	{"dice":[2,1],"rolled_by":"server","table":"positive_trait","title":"Positive Traits","result":"thief or spy","use":"sheet","for_rule":"B10"}
0663762ef2503e5d5466c1e4ed99	34	12	player	1798209105569	die_placed	1	{"die":5,"trait":"thief or spy","kind":"positive"}
0663762ef2503e5d5466c1e4ed99	35	12	player	1798209105569	trait_changed	1	{"trait":"thief or spy","kind":"positive","was":0,"value":1,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	36	13	player	1798209105609	result_overridden	1	{"result_seq":12,"table":"oddity_b","title":"Oddity, part B","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
0663762ef2503e5d5466c1e4ed99	37	14	player	1798209105639	trait_requested	1	{"kind":"positive"}
0663762ef2503e5d5466c1e4ed99	41	15	player	1798209105675	trait_requested	1	{"kind":"negative"}
0663762ef2503e5d5466c1e4ed99	38	14	player	1798209105639	table_rolled	1	{"dice":[3,1],"rolled_by":"server","table":"positive_trait","title":"Positive Traits","result":"world class athlete","use":"sheet","for_rule":"B10"}
0663762ef2503e5d5466c1e4ed99	39	14	player	1798209105639	die_placed	1	{"die":4,"trait":"world class athlete","kind":"positive"}
0663762ef2503e5d5466c1e4ed99	40	14	player	1798209105639	trait_changed	1	{"trait":"world class athlete","kind":"positive","was":0,"value":1,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	46	16	player	1798209105705	pool_declared	1	{"question":null,"spend":{"trait":"thief or spy","dice":1},"reserve":1,"size":3,"against":["exhausted"],"penalty":1}
0663762ef2503e5d5466c1e4ed99	47	16	player	1798209105705	trait_changed	1	{"trait":"thief or spy","kind":"positive","was":1,"value":0,"cause":"spent"}
0663762ef2503e5d5466c1e4ed99	48	16	player	1798209105705	reserve_changed	1	{"was":3,"value":2,"cause":"spent"}
0663762ef2503e5d5466c1e4ed99	50	18	player	1798209105758	question_answered	1	{"die":3,"result":"yes","reading":"yes_but","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	51	19	player	1798209105775	die_placed	1	{"die":3,"trait":"exhausted","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	52	19	player	1798209105775	trait_changed	1	{"trait":"exhausted","kind":"negative","was":1,"value":2,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	53	20	player	1798209105802	die_placed	1	{"die":2,"trait":"exhausted","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	54	20	player	1798209105802	trait_changed	1	{"trait":"exhausted","kind":"negative","was":2,"value":3,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	55	21	player	1798209105824	trait_requested	1	{"kind":"negative"}
0663762ef2503e5d5466c1e4ed99	56	21	player	1798209105824	table_rolled	1	{"dice":[3,2],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"phobia","use":"sheet","for_rule":"B10"}
0663762ef2503e5d5466c1e4ed99	57	21	player	1798209105824	die_placed	1	{"die":1,"trait":"phobia","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	58	21	player	1798209105824	trait_changed	1	{"trait":"phobia","kind":"negative","was":0,"value":1,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	59	21	player	1798209105824	table_rolled	1	{"dice":[2,4],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Tempt or provoke a reaction","use":"story","for_rule":"B12"}
0663762ef2503e5d5466c1e4ed99	60	22	player	1798209105845	pool_declared	1	{"question":null,"spend":null,"reserve":2,"size":3,"against":[],"penalty":0}
0663762ef2503e5d5466c1e4ed99	61	22	player	1798209105845	reserve_changed	1	{"was":2,"value":0,"cause":"spent"}
0663762ef2503e5d5466c1e4ed99	62	23	player	1798209105877	pool_rolled	1	{"dice":[5,6,5],"rolled_by":"player","reduced":[5,6,5]}
0663762ef2503e5d5466c1e4ed99	63	24	player	1798209105902	question_answered	1	{"die":5,"result":"yes","reading":"yes_but","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	64	25	player	1798209105925	die_placed	1	{"die":5,"trait":"phobia","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	65	25	player	1798209105925	trait_changed	1	{"trait":"phobia","kind":"negative","was":1,"value":2,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	66	26	player	1798209105951	trait_requested	1	{"kind":"positive"}
0663762ef2503e5d5466c1e4ed99	67	26	player	1798209105951	table_rolled	1	{"dice":[3,5],"rolled_by":"server","table":"positive_trait","title":"Positive Traits","result":"hardy","use":"sheet","for_rule":"B10"}
0663762ef2503e5d5466c1e4ed99	68	26	player	1798209105951	die_placed	1	{"die":6,"trait":"hardy","kind":"positive"}
0663762ef2503e5d5466c1e4ed99	69	26	player	1798209105951	trait_changed	1	{"trait":"hardy","kind":"positive","was":0,"value":1,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	70	27	player	1798209105976	die_placed	1	{"die":5,"trait":"Seize Fate","kind":"positive"}
0663762ef2503e5d5466c1e4ed99	71	27	player	1798209105976	trait_changed	1	{"trait":"Seize Fate","kind":"positive","was":0,"value":1,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	72	27	player	1798209105976	table_rolled	1	{"dice":[3,5],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Take something or someone away","use":"story","for_rule":"B12"}
0663762ef2503e5d5466c1e4ed99	73	27	player	1798209105976	reserve_emptied	1	{}
0663762ef2503e5d5466c1e4ed99	74	28	player	1798209106005	scene_left	1	{"scene":1}
0663762ef2503e5d5466c1e4ed99	75	28	player	1798209106005	scene_started	1	{"scene":2,"duress":true}
0663762ef2503e5d5466c1e4ed99	76	28	player	1798209106005	reserve_changed	1	{"was":0,"value":7,"cause":"refill"}
0663762ef2503e5d5466c1e4ed99	77	28	player	1798209106005	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"duress","title":"Duress","result":"force service","use":"story","for_rule":"B4"}
0663762ef2503e5d5466c1e4ed99	78	28	player	1798209106005	table_rolled	1	{"dice":[1,3],"rolled_by":"server","table":"location","title":"Locations","result":"on an island","use":"story","for_rule":"B2"}
0663762ef2503e5d5466c1e4ed99	79	28	player	1798209106005	table_rolled	1	{"dice":[6,3],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"future","use":"story","for_rule":"B2"}
0663762ef2503e5d5466c1e4ed99	80	28	player	1798209106005	table_rolled	1	{"dice":[4,4],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"resist","use":"story","for_rule":"B2"}
0663762ef2503e5d5466c1e4ed99	81	28	player	1798209106005	table_rolled	1	{"dice":[2,1],"rolled_by":"server","table":"action","title":"Action","result":"hide","use":"story","for_rule":"B2"}
0663762ef2503e5d5466c1e4ed99	82	28	player	1798209106005	table_rolled	1	{"dice":[4],"rolled_by":"server","table":"oddity_a","title":"Oddity, part A","result":"forced","use":"story","for_rule":"B2"}
0663762ef2503e5d5466c1e4ed99	83	28	player	1798209106005	table_rolled	1	{"dice":[4,4],"rolled_by":"server","table":"oddity_b","title":"Oddity, part B","result":"attack","use":"story","for_rule":"B2"}
0663762ef2503e5d5466c1e4ed99	84	29	player	1798209106037	oracle_asked	1	{"question":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé"}
0663762ef2503e5d5466c1e4ed99	85	30	player	1798209106062	oracle_answered	1	{"dice":[4],"rolled_by":"player","answer":"mixed"}
0663762ef2503e5d5466c1e4ed99	42	15	player	1798209105675	table_rolled	1	{"dice":[3,5],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"exhausted","use":"sheet","for_rule":"B10"}
0663762ef2503e5d5466c1e4ed99	43	15	player	1798209105675	die_placed	1	{"die":2,"trait":"exhausted","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	44	15	player	1798209105675	trait_changed	1	{"trait":"exhausted","kind":"negative","was":0,"value":1,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	45	15	player	1798209105675	table_rolled	1	{"dice":[1,5],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Take something or someone away","use":"story","for_rule":"B12"}
0663762ef2503e5d5466c1e4ed99	49	17	player	1798209105739	pool_rolled	1	{"dice":[4,1,2],"rolled_by":"player","reduced":[3,1,2]}
0663762ef2503e5d5466c1e4ed99	90	33	player	1798209106166	question_answered	1	{"die":1,"result":"no","reading":"no_and","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	91	33	player	1798209106166	dice_added	1	{"faces":[1,1]}
0663762ef2503e5d5466c1e4ed99	92	33	player	1798209106166	reserve_changed	1	{"was":5,"value":6,"cause":"complication"}
0663762ef2503e5d5466c1e4ed99	93	33	player	1798209106166	table_rolled	1	{"dice":[1,6],"rolled_by":"server","table":"interrupt","title":"Interrupt","result":"Conflict","use":"story","for_rule":"B9"}
0663762ef2503e5d5466c1e4ed99	94	33	player	1798209106166	table_rolled	1	{"dice":[4,5],"rolled_by":"server","table":"conflict","title":"Conflict","result":"hunt","use":"story","for_rule":"B9"}
0663762ef2503e5d5466c1e4ed99	96	35	player	1798209106232	trait_requested	1	{"kind":"negative"}
0663762ef2503e5d5466c1e4ed99	97	35	player	1798209106232	table_rolled	1	{"dice":[3,2],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"phobia","use":"sheet","for_rule":"B10"}
0663762ef2503e5d5466c1e4ed99	98	35	player	1798209106232	die_placed	1	{"die":1,"trait":"phobia","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	99	35	player	1798209106232	trait_changed	1	{"trait":"phobia","kind":"negative","was":2,"value":3,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	102	37	player	1798209106322	trait_requested	1	{"kind":"negative"}
0663762ef2503e5d5466c1e4ed99	103	37	player	1798209106322	table_rolled	1	{"dice":[1,1],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"trick knee","use":"sheet","for_rule":"B10"}
0663762ef2503e5d5466c1e4ed99	104	37	player	1798209106322	die_placed	1	{"die":1,"trait":"trick knee","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	105	37	player	1798209106322	trait_changed	1	{"trait":"trick knee","kind":"negative","was":0,"value":1,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	110	39	player	1798209106377	trait_requested	1	{"kind":"negative"}
0663762ef2503e5d5466c1e4ed99	111	39	player	1798209106377	table_rolled	1	{"dice":[2,3],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"freezing","use":"sheet","for_rule":"B10"}
0663762ef2503e5d5466c1e4ed99	112	39	player	1798209106377	die_placed	1	{"die":1,"trait":"freezing","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	113	39	player	1798209106377	trait_changed	1	{"trait":"freezing","kind":"negative","was":0,"value":1,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	122	43	player	1798209106455	pool_declared	1	{"question":"Do I get out?","spend":{"trait":"secret ally","dice":1},"reserve":0,"size":2,"against":["trick knee"],"penalty":2}
0663762ef2503e5d5466c1e4ed99	123	43	player	1798209106455	trait_changed	1	{"trait":"secret ally","kind":"positive","was":1,"value":0,"cause":"spent"}
0663762ef2503e5d5466c1e4ed99	124	44	player	1798209106471	pool_rolled	1	{"dice":[2,1],"rolled_by":"player","reduced":[1,1]}
0663762ef2503e5d5466c1e4ed99	125	45	player	1798209106490	question_answered	1	{"die":1,"result":"no","reading":"no_and","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	126	45	player	1798209106490	dice_added	1	{"faces":[1,1]}
0663762ef2503e5d5466c1e4ed99	127	45	player	1798209106490	reserve_changed	1	{"was":6,"value":7,"cause":"complication"}
0663762ef2503e5d5466c1e4ed99	128	45	player	1798209106490	table_rolled	1	{"dice":[6,4],"rolled_by":"server","table":"interrupt","title":"Interrupt","result":"seduction","use":"story","for_rule":"B9"}
0663762ef2503e5d5466c1e4ed99	135	48	player	1798209106582	die_placed	1	{"die":1,"trait":"freezing","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	136	48	player	1798209106582	trait_changed	1	{"trait":"freezing","kind":"negative","was":1,"value":2,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	199	78	player	1798209107421	pool_rolled	1	{"dice":[4],"rolled_by":"player","reduced":[1]}
0663762ef2503e5d5466c1e4ed99	200	79	player	1798209107440	question_answered	1	{"die":1,"result":"no","reading":"no_and","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	201	79	player	1798209107440	dice_added	1	{"faces":[1,1]}
0663762ef2503e5d5466c1e4ed99	202	79	player	1798209107440	reserve_changed	1	{"was":4,"value":5,"cause":"complication"}
0663762ef2503e5d5466c1e4ed99	203	79	player	1798209107440	table_rolled	1	{"dice":[2,4],"rolled_by":"server","table":"interrupt","title":"Interrupt","result":"proposal","use":"story","for_rule":"B9"}
0663762ef2503e5d5466c1e4ed99	204	80	player	1798209107460	trait_requested	1	{"kind":"negative"}
0663762ef2503e5d5466c1e4ed99	205	80	player	1798209107460	table_rolled	1	{"dice":[4,4],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"broken rib","use":"sheet","for_rule":"B10"}
0663762ef2503e5d5466c1e4ed99	206	80	player	1798209107460	die_placed	1	{"die":1,"trait":"broken rib","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	207	80	player	1798209107460	trait_changed	1	{"trait":"broken rib","kind":"negative","was":1,"value":2,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	209	82	player	1798209107485	die_placed	1	{"die":1,"trait":"Amnesia","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	210	82	player	1798209107485	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":2,"value":3,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	227	90	player	1798209107645	game_finished	1	{"kind":"memory_lost","outcomes":[]}
0663762f1842f09f001d78aadd0c	115	40	player	1798209107700	die_placed	1	{"die":1,"trait":"sprain","kind":"negative"}
0663762f1842f09f001d78aadd0c	116	40	player	1798209107700	trait_changed	1	{"trait":"sprain","kind":"negative","was":1,"value":2,"cause":"die"}
0663762f1c334e372d50a144eb9e	1	0	player	1798209107932	session_started	1	{"game":"six-feet-under","rules_version":1,"seed":"golden","dice_mode":"manual","options":{}}
0663762ef2503e5d5466c1e4ed99	86	31	player	1798209106098	pool_declared	1	{"question":"Do I get out?","spend":{"trait":"deadly","dice":2},"reserve":2,"size":5,"against":[],"penalty":0}
0663762ef2503e5d5466c1e4ed99	87	31	player	1798209106098	trait_changed	1	{"trait":"deadly","kind":"positive","was":3,"value":1,"cause":"spent"}
0663762ef2503e5d5466c1e4ed99	88	31	player	1798209106098	reserve_changed	1	{"was":7,"value":5,"cause":"spent"}
0663762ef2503e5d5466c1e4ed99	89	32	player	1798209106131	pool_rolled	1	{"dice":[4,1,1,1,1],"rolled_by":"player","reduced":[4,1,1,1,1]}
0663762ef2503e5d5466c1e4ed99	95	34	player	1798209106200	result_overridden	1	{"result_seq":79,"table":"scene_keyword","title":"Keywords for Setting Scenes","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":false}
0663762ef2503e5d5466c1e4ed99	100	36	player	1798209106268	die_placed	1	{"die":4,"trait":"seductive","kind":"positive"}
0663762ef2503e5d5466c1e4ed99	101	36	player	1798209106268	trait_changed	1	{"trait":"seductive","kind":"positive","was":1,"value":2,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	106	38	player	1798209106347	trait_requested	1	{"kind":"negative"}
0663762ef2503e5d5466c1e4ed99	107	38	player	1798209106347	table_rolled	1	{"dice":[6,5],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"sprain","use":"sheet","for_rule":"B10"}
0663762ef2503e5d5466c1e4ed99	108	38	player	1798209106347	die_placed	1	{"die":1,"trait":"sprain","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	109	38	player	1798209106347	trait_changed	1	{"trait":"sprain","kind":"negative","was":0,"value":1,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	114	40	player	1798209106399	die_placed	1	{"die":1,"trait":"trick knee","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	115	40	player	1798209106399	trait_changed	1	{"trait":"trick knee","kind":"negative","was":1,"value":2,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	116	41	player	1798209106416	trait_requested	1	{"kind":"negative"}
0663762ef2503e5d5466c1e4ed99	117	41	player	1798209106416	table_rolled	1	{"dice":[5,1],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"hungry","use":"sheet","for_rule":"B10"}
0663762ef2503e5d5466c1e4ed99	118	41	player	1798209106416	die_placed	1	{"die":1,"trait":"hungry","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	119	41	player	1798209106416	trait_changed	1	{"trait":"hungry","kind":"negative","was":0,"value":1,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	120	41	player	1798209106416	table_rolled	1	{"dice":[4,6],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Offer a hard bargain or an unpalatable choice","use":"story","for_rule":"B12"}
0663762ef2503e5d5466c1e4ed99	121	42	player	1798209106435	result_overridden	1	{"result_seq":78,"table":"location","title":"Locations","result":"something else","current":true}
0663762ef2503e5d5466c1e4ed99	129	46	player	1798209106518	die_placed	1	{"die":1,"trait":"sprain","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	130	46	player	1798209106518	trait_changed	1	{"trait":"sprain","kind":"negative","was":1,"value":2,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	131	47	player	1798209106547	trait_requested	1	{"kind":"negative"}
0663762ef2503e5d5466c1e4ed99	132	47	player	1798209106547	table_rolled	1	{"dice":[3,5],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"exhausted","use":"sheet","for_rule":"B10"}
0663762ef2503e5d5466c1e4ed99	133	47	player	1798209106547	die_placed	1	{"die":1,"trait":"exhausted 2","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	134	47	player	1798209106547	trait_changed	1	{"trait":"exhausted 2","kind":"negative","was":0,"value":1,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	137	49	player	1798209106622	result_overridden	1	{"result_seq":81,"table":"action","title":"Action","result":"something else","current":true}
0663762ef2503e5d5466c1e4ed99	138	50	player	1798209106645	trait_requested	1	{"kind":"negative"}
0663762ef2503e5d5466c1e4ed99	139	50	player	1798209106645	table_rolled	1	{"dice":[1,3],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"freezing","use":"sheet","for_rule":"B10"}
0663762ef2503e5d5466c1e4ed99	140	50	player	1798209106645	die_placed	1	{"die":1,"trait":"freezing","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	141	50	player	1798209106645	trait_changed	1	{"trait":"freezing","kind":"negative","was":2,"value":3,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	142	50	player	1798209106645	mark_earned	1	{"marks":1,"negative":18,"positive":6}
0663762ef2503e5d5466c1e4ed99	143	50	player	1798209106645	table_rolled	1	{"dice":[6,3],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Show something awful off-screen","use":"story","for_rule":"B12"}
0663762ef2503e5d5466c1e4ed99	144	51	player	1798209106691	table_requested	1	{"table":"person","title":"Person"}
0663762ef2503e5d5466c1e4ed99	145	51	player	1798209106691	table_rolled	1	{"dice":[2,3],"rolled_by":"server","table":"person","title":"Person","result":"spy","use":"inspiration","for_rule":null}
0663762ef2503e5d5466c1e4ed99	146	52	player	1798209106731	pool_declared	1	{"question":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","spend":{"trait":"hardy","dice":1},"reserve":0,"size":2,"against":["exhausted 2"],"penalty":1}
0663762ef2503e5d5466c1e4ed99	147	52	player	1798209106731	trait_changed	1	{"trait":"hardy","kind":"positive","was":1,"value":0,"cause":"spent"}
0663762ef2503e5d5466c1e4ed99	148	53	player	1798209106775	pool_rolled	1	{"dice":[4,5],"rolled_by":"player","reduced":[4,4]}
0663762ef2503e5d5466c1e4ed99	149	54	player	1798209106809	question_answered	1	{"die":4,"result":"yes","reading":"yes_but","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	150	55	player	1798209106845	die_placed	1	{"die":4,"trait":"trick knee","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	151	55	player	1798209106845	trait_changed	1	{"trait":"trick knee","kind":"negative","was":2,"value":3,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	152	56	player	1798209106879	die_placed	1	{"die":4,"trait":"deadly","kind":"positive"}
0663762f1c334e372d50a144eb9e	210	119	player	1798209108894	roll_settled	1	{"result":"partial"}
0663762ef2503e5d5466c1e4ed99	153	56	player	1798209106879	trait_changed	1	{"trait":"deadly","kind":"positive","was":1,"value":2,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	154	56	player	1798209106879	table_rolled	1	{"dice":[6,3],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Show something awful off-screen","use":"story","for_rule":"B12"}
0663762ef2503e5d5466c1e4ed99	155	57	player	1798209106910	pool_declared	1	{"question":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","spend":{"trait":"Seize Fate","dice":1},"reserve":4,"size":6,"against":["trick knee","exhausted","exhausted 2","hungry","phobia","Amnesia"],"penalty":14}
0663762ef2503e5d5466c1e4ed99	156	57	player	1798209106910	trait_changed	1	{"trait":"Seize Fate","kind":"positive","was":1,"value":0,"cause":"spent"}
0663762ef2503e5d5466c1e4ed99	157	57	player	1798209106910	reserve_changed	1	{"was":7,"value":3,"cause":"spent"}
0663762ef2503e5d5466c1e4ed99	158	58	player	1798209106932	pool_rolled	1	{"dice":[1,6,1,3,2,1],"rolled_by":"player","reduced":[1,1,1,1,1,1]}
0663762ef2503e5d5466c1e4ed99	165	62	player	1798209107053	result_overridden	1	{"result_seq":78,"table":"location","title":"Locations","result":"something else","current":true}
0663762ef2503e5d5466c1e4ed99	167	64	player	1798209107101	trait_requested	1	{"kind":"negative"}
0663762ef2503e5d5466c1e4ed99	168	64	player	1798209107101	table_rolled	1	{"dice":[3,2],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"phobia","use":"sheet","for_rule":"B10"}
0663762ef2503e5d5466c1e4ed99	169	64	player	1798209107101	die_placed	1	{"die":1,"trait":"phobia 2","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	170	64	player	1798209107101	trait_changed	1	{"trait":"phobia 2","kind":"negative","was":0,"value":1,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	184	71	player	1798209107268	die_placed	1	{"die":1,"trait":"exhausted 2","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	185	71	player	1798209107268	trait_changed	1	{"trait":"exhausted 2","kind":"negative","was":2,"value":3,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	192	73	player	1798209107316	oracle_asked	1	{"question":"Is anyone there?"}
0663762ef2503e5d5466c1e4ed99	194	75	player	1798209107367	trait_eased	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","trait":"Amnesia"}
0663762ef2503e5d5466c1e4ed99	195	75	player	1798209107367	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":3,"value":2,"cause":"eased"}
0663762ef2503e5d5466c1e4ed99	196	75	player	1798209107367	table_rolled	1	{"dice":[4,2],"rolled_by":"server","table":"missing_piece","title":"Missing Pieces","result":"duress","use":"story","for_rule":"B15"}
0663762ef2503e5d5466c1e4ed99	197	76	player	1798209107386	story_narrated	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé"}
0663762ef2503e5d5466c1e4ed99	198	77	player	1798209107404	pool_declared	1	{"question":"Do I get out?","spend":null,"reserve":0,"size":1,"against":["exhausted","sprain","freezing","phobia","exhausted 2","Amnesia"],"penalty":17}
0663762ef2503e5d5466c1e4ed99	211	83	player	1798209107495	result_overridden	1	{"result_seq":79,"table":"scene_keyword","title":"Keywords for Setting Scenes","result":"something else","current":false}
0663762ef2503e5d5466c1e4ed99	212	84	player	1798209107511	result_overridden	1	{"result_seq":78,"table":"location","title":"Locations","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
0663762ef2503e5d5466c1e4ed99	213	85	player	1798209107541	die_placed	1	{"die":1,"trait":"broken rib","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	214	85	player	1798209107541	trait_changed	1	{"trait":"broken rib","kind":"negative","was":2,"value":3,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	215	85	player	1798209107541	mark_earned	1	{"marks":3,"negative":29,"positive":5}
0663762ef2503e5d5466c1e4ed99	216	85	player	1798209107541	memory_lost	1	{}
0663762ef2503e5d5466c1e4ed99	217	85	player	1798209107541	table_rolled	1	{"dice":[2,1],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Put someone in a high-stakes or compromising position","use":"story","for_rule":"B12"}
0663762ef2503e5d5466c1e4ed99	218	86	player	1798209107571	trait_eased	1	{"trait":"sprain"}
0663762ef2503e5d5466c1e4ed99	219	86	player	1798209107571	trait_changed	1	{"trait":"sprain","kind":"negative","was":3,"value":2,"cause":"eased"}
0663762ef2503e5d5466c1e4ed99	221	88	player	1798209107620	oracle_answered	1	{"dice":[5],"rolled_by":"player","answer":"mixed"}
0663762f1842f09f001d78aadd0c	117	41	player	1798209107726	die_placed	1	{"die":1,"trait":"sprain","kind":"negative"}
0663762f1842f09f001d78aadd0c	118	41	player	1798209107726	trait_changed	1	{"trait":"sprain","kind":"negative","was":2,"value":3,"cause":"die"}
0663762f1842f09f001d78aadd0c	119	41	player	1798209107726	table_rolled	1	{"dice":[1,4],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Tempt or provoke a reaction","use":"story","for_rule":"B12"}
0663762f1842f09f001d78aadd0c	124	44	player	1798209107805	pool_rolled	1	{"dice":[6,5,2],"rolled_by":"player","reduced":[1,1,1]}
0663762f1842f09f001d78aadd0c	133	50	player	1798209107914	question_answered	1	{"text":"Là-bas ☂","die":1,"result":"no","reading":"no_and","kind":"negative"}
0663762f1842f09f001d78aadd0c	134	50	player	1798209107914	dice_added	1	{"faces":[1,1]}
0663762f1842f09f001d78aadd0c	135	50	player	1798209107914	reserve_changed	1	{"was":5,"value":6,"cause":"complication"}
0663762f1842f09f001d78aadd0c	136	50	player	1798209107914	table_rolled	1	{"dice":[2,1],"rolled_by":"server","table":"interrupt","title":"Interrupt","result":"ambush","use":"story","for_rule":"B9"}
0663762ef2503e5d5466c1e4ed99	159	59	player	1798209106952	question_answered	1	{"die":1,"result":"no","reading":"no_and","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	160	59	player	1798209106952	dice_added	1	{"faces":[1,1]}
0663762ef2503e5d5466c1e4ed99	161	59	player	1798209106952	reserve_changed	1	{"was":3,"value":4,"cause":"complication"}
0663762ef2503e5d5466c1e4ed99	162	59	player	1798209106952	table_rolled	1	{"dice":[4,4],"rolled_by":"server","table":"interrupt","title":"Interrupt","result":"seduction","use":"story","for_rule":"B9"}
0663762ef2503e5d5466c1e4ed99	163	60	player	1798209106999	result_overridden	1	{"result_seq":81,"table":"action","title":"Action","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
0663762ef2503e5d5466c1e4ed99	164	61	player	1798209107026	result_overridden	1	{"result_seq":120,"table":"dramatic_move","title":"Dramatic Moves","result":"something else","current":false}
0663762ef2503e5d5466c1e4ed99	166	63	player	1798209107078	result_overridden	1	{"result_seq":82,"table":"oddity_a","title":"Oddity, part A","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
0663762ef2503e5d5466c1e4ed99	171	65	player	1798209107122	die_placed	1	{"die":1,"trait":"sprain","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	172	65	player	1798209107122	trait_changed	1	{"trait":"sprain","kind":"negative","was":2,"value":3,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	173	66	player	1798209107144	die_placed	1	{"die":1,"trait":"hungry","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	174	66	player	1798209107144	trait_changed	1	{"trait":"hungry","kind":"negative","was":1,"value":2,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	175	67	player	1798209107166	die_placed	1	{"die":1,"trait":"phobia 2","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	176	67	player	1798209107166	trait_changed	1	{"trait":"phobia 2","kind":"negative","was":1,"value":2,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	177	68	player	1798209107195	trait_requested	1	{"kind":"negative"}
0663762ef2503e5d5466c1e4ed99	178	68	player	1798209107195	table_rolled	1	{"dice":[6,2],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"hungry","use":"sheet","for_rule":"B10"}
0663762ef2503e5d5466c1e4ed99	179	68	player	1798209107195	die_placed	1	{"die":1,"trait":"hungry","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	180	68	player	1798209107195	trait_changed	1	{"trait":"hungry","kind":"negative","was":2,"value":3,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	181	69	player	1798209107229	die_placed	1	{"die":1,"trait":"exhausted 2","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	182	69	player	1798209107229	trait_changed	1	{"trait":"exhausted 2","kind":"negative","was":1,"value":2,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	183	70	player	1798209107251	result_overridden	1	{"result_seq":83,"table":"oddity_b","title":"Oddity, part B","result":"something else","current":true}
0663762ef2503e5d5466c1e4ed99	186	72	player	1798209107289	trait_requested	1	{"kind":"negative"}
0663762ef2503e5d5466c1e4ed99	187	72	player	1798209107289	table_rolled	1	{"dice":[3,3],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"broken rib","use":"sheet","for_rule":"B10"}
0663762ef2503e5d5466c1e4ed99	188	72	player	1798209107289	die_placed	1	{"die":1,"trait":"broken rib","kind":"negative"}
0663762ef2503e5d5466c1e4ed99	189	72	player	1798209107289	trait_changed	1	{"trait":"broken rib","kind":"negative","was":0,"value":1,"cause":"die"}
0663762ef2503e5d5466c1e4ed99	190	72	player	1798209107289	mark_earned	1	{"marks":2,"negative":27,"positive":5}
0663762ef2503e5d5466c1e4ed99	191	72	player	1798209107289	table_rolled	1	{"dice":[1,2],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Reveal an unexpected danger or cost","use":"story","for_rule":"B12"}
0663762ef2503e5d5466c1e4ed99	193	74	player	1798209107345	oracle_answered	1	{"dice":[2],"rolled_by":"player","answer":"mixed"}
0663762ef2503e5d5466c1e4ed99	208	81	player	1798209107475	result_overridden	1	{"result_seq":196,"table":"missing_piece","title":"Missing Pieces","result":"something else","current":true}
0663762ef2503e5d5466c1e4ed99	220	87	player	1798209107595	oracle_asked	1	{"question":null}
0663762ef2503e5d5466c1e4ed99	222	89	player	1798209107634	denouement_began	1	{}
0663762ef2503e5d5466c1e4ed99	223	89	player	1798209107634	table_rolled	1	{"dice":[1,5],"rolled_by":"server","table":"big_reveal","title":"Big Reveal","result":"they're not who you thought","use":"story","for_rule":"B17"}
0663762ef2503e5d5466c1e4ed99	224	89	player	1798209107634	table_rolled	1	{"dice":[1,2],"rolled_by":"server","table":"ending_keyword","title":"Keywords to End Things","result":"mythos","use":"story","for_rule":"B17"}
0663762ef2503e5d5466c1e4ed99	225	89	player	1798209107634	table_rolled	1	{"dice":[6],"rolled_by":"server","table":"escalation","title":"Escalation","result":"Big Reveal","use":"story","for_rule":"B17"}
0663762ef2503e5d5466c1e4ed99	226	89	player	1798209107634	table_rolled	1	{"dice":[4,4],"rolled_by":"server","table":"big_reveal","title":"Big Reveal","result":"you are betrayed","use":"story","for_rule":"B17"}
0663762f1842f09f001d78aadd0c	114	39	player	1798209107673	seed_changed	1	{"seed":"golden-fork"}
0663762f1842f09f001d78aadd0c	120	42	player	1798209107752	story_narrated	1	{"text":"Time passes."}
0663762f1842f09f001d78aadd0c	125	45	player	1798209107820	result_overridden	1	{"result_seq":94,"table":"conflict","title":"Conflict","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
0663762f1842f09f001d78aadd0c	126	46	player	1798209107837	result_overridden	1	{"result_seq":77,"table":"duress","title":"Duress","result":"something else","current":true}
0663762f1c334e372d50a144eb9e	9	3	player	1798209107960	card_requested	1	{"text":"So it goes.","cause":"setup","kind":null,"card":null}
0663762f1c334e372d50a144eb9e	10	3	player	1798209107960	choice_rolled	1	{"dice":[2],"rolled_by":"server","among":["ally","resource"],"result":"resource"}
0663762f1c334e372d50a144eb9e	11	3	player	1798209107960	table_rolled	1	{"dice":[6],"rolled_by":"server","table":"resource","title":"Resources","result":"a skill","use":"sheet","for_rule":"S3"}
0663762f1842f09f001d78aadd0c	121	43	player	1798209107779	pool_declared	1	{"question":null,"spend":{"trait":"secret ally","dice":1},"reserve":1,"size":3,"against":["exhausted","Amnesia","phobia","trick knee","freezing","sprain"],"penalty":14}
0663762f1842f09f001d78aadd0c	122	43	player	1798209107779	trait_changed	1	{"trait":"secret ally","kind":"positive","was":1,"value":0,"cause":"spent"}
0663762f1842f09f001d78aadd0c	123	43	player	1798209107779	reserve_changed	1	{"was":6,"value":5,"cause":"spent"}
0663762f1842f09f001d78aadd0c	127	47	player	1798209107848	question_answered	1	{"die":1,"result":"no","reading":"no_and","kind":"negative"}
0663762f1842f09f001d78aadd0c	128	47	player	1798209107848	dice_added	1	{"faces":[1,1]}
0663762f1842f09f001d78aadd0c	129	47	player	1798209107848	reserve_changed	1	{"was":5,"value":6,"cause":"complication"}
0663762f1842f09f001d78aadd0c	130	47	player	1798209107848	table_rolled	1	{"dice":[2,1],"rolled_by":"server","table":"interrupt","title":"Interrupt","result":"ambush","use":"story","for_rule":"B9"}
0663762f1842f09f001d78aadd0c	131	48	player	1798209107872	command_undone	1	{"undone_command":47,"back_to":126}
0663762f1842f09f001d78aadd0c	132	49	player	1798209107897	command_undone	1	{"undone_command":46,"back_to":125}
0663762f1c334e372d50a144eb9e	6	2	player	1798209107952	card_requested	1	{"text":"So it goes.","cause":"setup","kind":"ally","card":null}
0663762f1c334e372d50a144eb9e	7	2	player	1798209107952	table_rolled	1	{"dice":[1],"rolled_by":"server","table":"ally","title":"Allies","result":"a lover","use":"sheet","for_rule":"S3"}
0663762f1c334e372d50a144eb9e	8	2	player	1798209107952	card_gained	1	{"cause":"setup","card":"a lover","kind":"ally"}
0663762f1c334e372d50a144eb9e	13	4	player	1798209107972	result_overridden	1	{"result_seq":5,"table":"setup_location","title":"Setup locations","result":"something else","current":true}
0663762f1c334e372d50a144eb9e	23	8	player	1798209108003	beat_advanced	1	{"sequence":"setup","beat":4,"title":"The choice","picks":{}}
0663762f1c334e372d50a144eb9e	28	12	player	1798209108050	roll_accepted	1	{}
0663762f1c334e372d50a144eb9e	29	12	player	1798209108050	roll_settled	1	{"result":"partial"}
0663762f1c334e372d50a144eb9e	30	12	player	1798209108050	reserve_changed	1	{"cause":"roll","was":1,"value":0}
0663762f1c334e372d50a144eb9e	37	17	player	1798209108107	roll_accepted	1	{}
0663762f1c334e372d50a144eb9e	38	17	player	1798209108107	roll_settled	1	{"result":"success"}
0663762f1c334e372d50a144eb9e	40	19	player	1798209108129	benefit_requested	1	{}
0663762f1c334e372d50a144eb9e	41	19	player	1798209108129	choice_rolled	1	{"dice":[1],"rolled_by":"server","among":["uncheck_ally","condition","bonus","resolve_complication","currency"],"result":"uncheck_ally"}
0663762f1c334e372d50a144eb9e	42	19	player	1798209108129	benefit_chosen	1	{"benefit":"uncheck_ally"}
0663762f1c334e372d50a144eb9e	45	22	player	1798209108155	oracle_asked	1	{"question":"Is anyone watching?","first":"yes","second":"no","likelier":null}
0663762f1c334e372d50a144eb9e	46	23	player	1798209108169	oracle_answered	1	{"dice":[1],"rolled_by":"player","answer":"second"}
0663762f1c334e372d50a144eb9e	48	25	player	1798209108204	dice_rolled	1	{"dice":[2,1],"rolled_by":"player","bonus":3,"total":6,"result":"miss"}
0663762f1c334e372d50a144eb9e	52	27	player	1798209108229	world_move_called	1	{"move":null,"target":"some other goal","hard":true}
0663762f1c334e372d50a144eb9e	53	27	player	1798209108229	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"world_move","title":"World moves","result":"use your Words against you","use":"sheet","for_rule":"S12"}
0663762f1c334e372d50a144eb9e	54	27	player	1798209108229	world_move_landed	1	{"move":"use your Words against you","target":"some other goal","hung":false}
0663762f1c334e372d50a144eb9e	55	27	player	1798209108229	complication_opened	1	{"cause":"world","complication":"use your Words against you (some other goal)"}
0663762f1c334e372d50a144eb9e	56	28	player	1798209108243	oracle_asked	1	{"question":null,"first":"yes","second":"no","likelier":"first"}
0663762f1c334e372d50a144eb9e	61	33	player	1798209108302	roll_accepted	1	{}
0663762f1c334e372d50a144eb9e	62	33	player	1798209108302	roll_settled	1	{"result":"success"}
0663762f1c334e372d50a144eb9e	63	33	player	1798209108302	reserve_changed	1	{"cause":"roll","was":1,"value":0}
0663762f1c334e372d50a144eb9e	64	33	player	1798209108302	core_challenge_settled	1	{"won":true,"coin":1,"debt":0}
0663762f1c334e372d50a144eb9e	67	35	player	1798209108326	benefit_chosen	1	{"benefit":"condition"}
0663762f1c334e372d50a144eb9e	68	36	player	1798209108341	condition_gained	1	{"text":"So it goes.","cause":"benefit","condition":"paralyzed"}
0663762f1c334e372d50a144eb9e	73	40	player	1798209108387	event_noted	1	{"slot":13,"note":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé"}
0663762f1c334e372d50a144eb9e	82	45	player	1798209108453	dice_rolled	1	{"dice":[4,5],"rolled_by":"server","bonus":3,"total":12,"result":"partial"}
0663762f1c334e372d50a144eb9e	83	46	player	1798209108463	roll_accepted	1	{}
0663762f1c334e372d50a144eb9e	84	46	player	1798209108463	roll_settled	1	{"result":"partial"}
0663762f1c334e372d50a144eb9e	89	50	player	1798209108505	table_requested	1	{"table":"rest_location","title":"Rest locations"}
0663762f1c334e372d50a144eb9e	90	50	player	1798209108505	table_rolled	1	{"dice":[2],"rolled_by":"server","table":"rest_location","title":"Rest locations","result":"graveside","use":"inspiration","for_rule":null}
0663762f1c334e372d50a144eb9e	97	54	player	1798209108534	result_overridden	1	{"result_seq":90,"table":"rest_location","title":"Rest locations","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":false}
0663762f1c334e372d50a144eb9e	106	57	player	1798209108546	card_requested	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"sequence","kind":"resource","card":null}
0663762f1c334e372d50a144eb9e	2	0	player	1798209107932	sequence_started	1	{"sequence":"setup","stage":1,"bought":false,"core_owed":true,"due":[]}
0663762f1c334e372d50a144eb9e	3	1	player	1798209107944	hero_created	1	{"name":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","secret":"I let someone else take the fall.","picks":{"adjective":"brilliant","occupation":"detective","does":"know people","approach":"distraction","world_nature":"uncaring","mcguffin":"proof","want":"redemption","crime":"torture","person":"searcher","starting_condition":"angry"},"positive_words":["greedy","two-fisted","passionate","stubborn","haunted","cynical","gutsy"],"negative_words":["decisive"]}
0663762f1c334e372d50a144eb9e	4	1	player	1798209107944	reserve_changed	1	{"cause":"setup","was":0,"value":1}
0663762f1c334e372d50a144eb9e	5	1	player	1798209107944	table_rolled	1	{"dice":[1],"rolled_by":"server","table":"setup_location","title":"Setup locations","result":"a fancy office, not mine","use":"story","for_rule":"S5"}
0663762f1c334e372d50a144eb9e	14	5	player	1798209107980	card_requested	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"setup","kind":null,"card":null}
0663762f1c334e372d50a144eb9e	15	5	player	1798209107980	choice_rolled	1	{"dice":[1],"rolled_by":"server","among":["ally","resource"],"result":"ally"}
0663762f1c334e372d50a144eb9e	16	5	player	1798209107980	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"ally","title":"Allies","result":"a partner","use":"sheet","for_rule":"S3"}
0663762f1c334e372d50a144eb9e	17	5	player	1798209107980	card_gained	1	{"cause":"setup","card":"a partner","kind":"ally"}
0663762f1c334e372d50a144eb9e	18	5	player	1798209107980	beat_advanced	1	{"sequence":"setup","beat":1,"title":"Opening image","picks":{}}
0663762f1c334e372d50a144eb9e	19	5	player	1798209107980	event_noted	1	{"slot":11,"note":"Opening Image"}
0663762f1c334e372d50a144eb9e	20	6	player	1798209107989	beat_advanced	1	{"sequence":"setup","beat":2,"title":"The lesson","picks":{"lesson":"work smarter, not harder"}}
0663762f1c334e372d50a144eb9e	26	10	player	1798209108028	dice_rolled	1	{"dice":[1,2],"rolled_by":"player","bonus":4,"total":7,"result":"partial"}
0663762f1c334e372d50a144eb9e	34	14	player	1798209108073	complication_opened	1	{"cause":"cost","complication":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé"}
0663762f1c334e372d50a144eb9e	39	18	player	1798209108116	result_overridden	1	{"result_seq":22,"table":"catalyst","title":"Catalyst","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
0663762f1c334e372d50a144eb9e	47	24	player	1798209108184	roll_declared	1	{"action":"I push my luck.","am":true,"does":true,"word":"decisive","condition":null,"card":null,"reserve":0,"bonus_forward":false,"bonus":3,"core":false,"hindered_by":null,"resolves":null}
0663762f1c334e372d50a144eb9e	57	29	player	1798209108254	oracle_answered	1	{"dice":[1],"rolled_by":"player","answer":"second"}
0663762f1c334e372d50a144eb9e	58	30	player	1798209108267	word_lost	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","word":"gutsy"}
0663762f1c334e372d50a144eb9e	65	34	player	1798209108313	callback_rolled	1	{"dice":[4,6],"rolled_by":"player","slot":46,"note":null}
0663762f1c334e372d50a144eb9e	66	34	player	1798209108313	event_noted	1	{"slot":12,"note":"The Setup's Core Challenge"}
0663762f1c334e372d50a144eb9e	71	38	player	1798209108363	card_gained	1	{"text":"The story supports it.","cause":"story","card":"a carried item","kind":"resource"}
0663762f1c334e372d50a144eb9e	78	42	player	1798209108410	word_gained	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","word":"devilish","kind":"positive"}
0663762f1c334e372d50a144eb9e	85	47	player	1798209108473	benefit_chosen	1	{"benefit":"uncheck_ally"}
0663762f1c334e372d50a144eb9e	86	48	player	1798209108485	card_unchecked	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"benefit","card":"a partner"}
0663762f1c334e372d50a144eb9e	94	52	player	1798209108524	roll_declared	1	{"action":null,"am":false,"does":false,"word":null,"condition":null,"card":"a skill","reserve":0,"bonus_forward":false,"bonus":1,"core":true,"hindered_by":null,"resolves":null}
0663762f1c334e372d50a144eb9e	95	52	player	1798209108524	card_checked	1	{"card":"a skill"}
0663762f1c334e372d50a144eb9e	96	53	player	1798209108530	dice_rolled	1	{"dice":[2,1],"rolled_by":"server","bonus":1,"total":4,"result":"miss"}
0663762f1c334e372d50a144eb9e	103	56	player	1798209108542	world_move_called	1	{"move":"promise future pain","target":"some other goal","hard":true}
0663762f1c334e372d50a144eb9e	104	56	player	1798209108542	world_move_landed	1	{"move":"promise future pain","target":"some other goal","hung":false}
0663762f1c334e372d50a144eb9e	105	56	player	1798209108542	complication_opened	1	{"cause":"world","complication":"promise future pain (some other goal)"}
0663762f1c334e372d50a144eb9e	114	60	player	1798209108568	beat_advanced	1	{"sequence":"premise","beat":2,"title":"Midpoint","picks":{}}
0663762f1c334e372d50a144eb9e	211	119	player	1798209108894	core_challenge_settled	1	{"won":true,"coin":4,"debt":1}
0663762f1c334e372d50a144eb9e	12	3	player	1798209107960	card_gained	1	{"cause":"setup","card":"a skill","kind":"resource"}
0663762f1c334e372d50a144eb9e	21	7	player	1798209107996	beat_advanced	1	{"sequence":"setup","beat":3,"title":"Catalyst","picks":{}}
0663762f1c334e372d50a144eb9e	22	7	player	1798209107996	table_rolled	1	{"dice":[4],"rolled_by":"server","table":"catalyst","title":"Catalyst","result":"caught in the act","use":"story","for_rule":"S17"}
0663762f1c334e372d50a144eb9e	24	9	player	1798209108017	roll_declared	1	{"action":"I push my luck.","am":false,"does":true,"word":"decisive","condition":null,"card":"a lover","reserve":1,"bonus_forward":false,"bonus":4,"core":false,"hindered_by":null,"resolves":null}
0663762f1c334e372d50a144eb9e	25	9	player	1798209108017	card_checked	1	{"card":"a lover"}
0663762f1c334e372d50a144eb9e	27	11	player	1798209108042	result_overridden	1	{"result_seq":22,"table":"catalyst","title":"Catalyst","result":"something else","current":true}
0663762f1c334e372d50a144eb9e	31	13	player	1798209108064	benefit_requested	1	{}
0663762f1c334e372d50a144eb9e	32	13	player	1798209108064	choice_rolled	1	{"dice":[3],"rolled_by":"server","among":["uncheck_ally","condition","bonus","currency"],"result":"bonus"}
0663762f1c334e372d50a144eb9e	33	13	player	1798209108064	benefit_chosen	1	{"benefit":"bonus"}
0663762f1c334e372d50a144eb9e	35	15	player	1798209108086	roll_declared	1	{"action":"I push my luck.","am":false,"does":false,"word":"gutsy","condition":"angry","card":null,"reserve":0,"bonus_forward":true,"bonus":3,"core":false,"hindered_by":null,"resolves":null}
0663762f1c334e372d50a144eb9e	36	16	player	1798209108098	dice_rolled	1	{"dice":[4,5],"rolled_by":"server","bonus":3,"total":12,"result":"success"}
0663762f1c334e372d50a144eb9e	43	20	player	1798209108138	card_unchecked	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"benefit","card":"a lover"}
0663762f1c334e372d50a144eb9e	44	21	player	1798209108148	complication_resolved	1	{"text":"The story supports it.","cause":"story","complication":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé"}
0663762f1c334e372d50a144eb9e	49	26	player	1798209108216	roll_accepted	1	{}
0663762f1c334e372d50a144eb9e	50	26	player	1798209108216	roll_settled	1	{"result":"miss"}
0663762f1c334e372d50a144eb9e	51	26	player	1798209108216	reserve_changed	1	{"cause":"miss","was":0,"value":1}
0663762f1c334e372d50a144eb9e	59	31	player	1798209108279	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":false,"does":false,"word":"greedy","condition":null,"card":null,"reserve":1,"bonus_forward":false,"bonus":2,"core":true,"hindered_by":null,"resolves":null}
0663762f1c334e372d50a144eb9e	60	32	player	1798209108292	dice_rolled	1	{"dice":[6,6],"rolled_by":"server","bonus":2,"total":14,"result":"success"}
0663762f1c334e372d50a144eb9e	69	37	player	1798209108351	table_requested	1	{"table":"occupation","title":"I am (occupation)"}
0663762f1c334e372d50a144eb9e	70	37	player	1798209108351	table_rolled	1	{"dice":[4],"rolled_by":"server","table":"occupation","title":"I am (occupation)","result":"heir","use":"inspiration","for_rule":null}
0663762f1c334e372d50a144eb9e	72	39	player	1798209108375	word_lost	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","word":"cynical"}
0663762f1c334e372d50a144eb9e	74	41	player	1798209108399	sequence_ended	1	{"sequence":"setup","next":"interlude","buying":false,"picks":{"rest_location":"in a memory","subplot_person":"lover"}}
0663762f1c334e372d50a144eb9e	75	41	player	1798209108399	sequence_started	1	{"sequence":"interlude","stage":2,"bought":false,"core_owed":true,"due":["add_or_uncheck_resource"]}
0663762f1c334e372d50a144eb9e	76	41	player	1798209108399	beat_advanced	1	{"sequence":"interlude","beat":1,"title":"Subplot","picks":{}}
0663762f1c334e372d50a144eb9e	77	41	player	1798209108399	event_noted	1	{"slot":14,"note":"Subplot"}
0663762f1c334e372d50a144eb9e	79	43	player	1798209108423	beat_advanced	1	{"sequence":"interlude","beat":2,"title":"The lesson again","picks":{}}
0663762f1c334e372d50a144eb9e	80	44	player	1798209108439	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":true,"does":false,"word":null,"condition":"paralyzed","card":"a partner","reserve":0,"bonus_forward":false,"bonus":3,"core":false,"hindered_by":"paralyzed","resolves":null}
0663762f1c334e372d50a144eb9e	81	44	player	1798209108439	card_checked	1	{"card":"a partner"}
0663762f1c334e372d50a144eb9e	87	49	player	1798209108495	world_move_called	1	{"move":"promise future pain","target":"my main goal","hard":false}
0663762f1c334e372d50a144eb9e	88	49	player	1798209108495	threat_hung	1	{"move":"promise future pain","target":"my main goal"}
0663762f1c334e372d50a144eb9e	91	51	player	1798209108516	threat_accepted	1	{}
0663762f1c334e372d50a144eb9e	92	51	player	1798209108516	world_move_landed	1	{"move":"promise future pain","target":"my main goal","hung":true}
0663762f1c334e372d50a144eb9e	93	51	player	1798209108516	complication_opened	1	{"cause":"world","complication":"promise future pain (my main goal)"}
0663762f1c334e372d50a144eb9e	98	55	player	1798209108538	roll_accepted	1	{}
0663762f1c334e372d50a144eb9e	99	55	player	1798209108538	roll_settled	1	{"result":"miss"}
0663762f1c334e372d50a144eb9e	100	55	player	1798209108538	reserve_changed	1	{"cause":"miss","was":0,"value":1}
0663762f1c334e372d50a144eb9e	101	55	player	1798209108538	core_challenge_settled	1	{"won":false,"coin":1,"debt":1}
0663762f1c334e372d50a144eb9e	102	55	player	1798209108538	event_noted	1	{"slot":15,"note":"The Interlude's Core Challenge"}
0663762f1c334e372d50a144eb9e	110	59	player	1798209108559	sequence_ended	1	{"sequence":"interlude","next":"premise","buying":false,"picks":{"action_location":"a moving train","promise":"interrogated"}}
0663762f1c334e372d50a144eb9e	111	59	player	1798209108559	sequence_started	1	{"sequence":"premise","stage":3,"bought":false,"core_owed":true,"due":["add_ally","add_resource"]}
0663762f1c334e372d50a144eb9e	112	59	player	1798209108559	beat_advanced	1	{"sequence":"premise","beat":1,"title":"The promise","picks":{}}
0663762f1c334e372d50a144eb9e	113	59	player	1798209108559	event_noted	1	{"slot":16,"note":"Genre Promise"}
0663762f1c334e372d50a144eb9e	119	63	player	1798209108589	card_sacrificed	1	{"card":"a skill","kind":"resource"}
0663762f1c334e372d50a144eb9e	127	67	player	1798209108607	oracle_answered	1	{"dice":[4],"rolled_by":"player","answer":"second"}
0663762f1c334e372d50a144eb9e	131	71	player	1798209108623	roll_declared	1	{"action":null,"am":true,"does":false,"word":null,"condition":null,"card":"a lover","reserve":1,"bonus_forward":false,"bonus":3,"core":true,"hindered_by":"paralyzed","resolves":null}
0663762f1c334e372d50a144eb9e	132	71	player	1798209108623	card_checked	1	{"card":"a lover"}
0663762f1c334e372d50a144eb9e	139	74	player	1798209108634	benefit_chosen	1	{"benefit":"resolve_complication"}
0663762f1c334e372d50a144eb9e	141	76	player	1798209108642	complication_resolved	1	{"text":"So it goes.","cause":"benefit","complication":"use your Words against you (some other goal)"}
0663762f1c334e372d50a144eb9e	144	79	player	1798209108655	card_gained	1	{"text":"So it goes.","cause":"sequence","card":"knowledge","kind":"resource"}
0663762f1c334e372d50a144eb9e	145	80	player	1798209108663	sequence_ended	1	{"sequence":"premise","next":"collapse","buying":false,"picks":{"action_location":"a moving train","ruin":"isn't what I really wanted"}}
0663762f1c334e372d50a144eb9e	146	80	player	1798209108663	sequence_started	1	{"sequence":"collapse","stage":4,"bought":false,"core_owed":true,"due":["lose_resources","lose_ally","gain_condition"]}
0663762f1c334e372d50a144eb9e	147	80	player	1798209108663	beat_advanced	1	{"sequence":"collapse","beat":1,"title":"The attack","picks":{}}
0663762f1c334e372d50a144eb9e	148	80	player	1798209108663	event_noted	1	{"slot":22,"note":"Attack"}
0663762f1c334e372d50a144eb9e	152	83	player	1798209108677	dice_rolled	1	{"dice":[3,5],"rolled_by":"server","bonus":2,"total":10,"result":"partial"}
0663762f1c334e372d50a144eb9e	154	85	player	1798209108685	die_rerolled	1	{"dice":[2],"rolled_by":"player","kept":[3,5],"total":10,"result":"partial"}
0663762f1c334e372d50a144eb9e	155	85	player	1798209108685	roll_settled	1	{"result":"partial"}
0663762f1c334e372d50a144eb9e	158	88	player	1798209108695	world_move_called	1	{"move":"put someone in a bad position","target":"me","hard":false}
0663762f1c334e372d50a144eb9e	159	88	player	1798209108695	threat_hung	1	{"move":"put someone in a bad position","target":"me"}
0663762f1c334e372d50a144eb9e	160	89	player	1798209108707	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":true,"does":true,"word":null,"condition":null,"card":"a contact","reserve":0,"bonus_forward":false,"bonus":3,"core":true,"hindered_by":"paralyzed","resolves":null}
0663762f1c334e372d50a144eb9e	161	89	player	1798209108707	card_checked	1	{"card":"a contact"}
0663762f1c334e372d50a144eb9e	167	92	player	1798209108719	callback_rolled	1	{"dice":[6,4],"rolled_by":"player","slot":64,"note":null}
0663762f1c334e372d50a144eb9e	168	92	player	1798209108719	event_noted	1	{"slot":23,"note":"The Collapse's Core Challenge"}
0663762f1c334e372d50a144eb9e	175	96	player	1798209108741	card_lost	1	{"cause":"sequence","card":"a contact","kind":"ally"}
0663762f1c334e372d50a144eb9e	184	100	player	1798209108762	beat_advanced	1	{"sequence":"despair","beat":2,"title":"A reason","picks":{}}
0663762f1c334e372d50a144eb9e	185	100	player	1798209108762	table_rolled	1	{"dice":[1],"rolled_by":"server","table":"reason","title":"Why I try again","result":"inspiration","use":"story","for_rule":"S17"}
0663762f1c334e372d50a144eb9e	190	104	player	1798209108778	die_rerolled	1	{"dice":[1],"rolled_by":"player","kept":[5,6],"total":16,"result":"success"}
0663762f1c334e372d50a144eb9e	191	104	player	1798209108778	roll_settled	1	{"result":"success"}
0663762f1c334e372d50a144eb9e	195	108	player	1798209108802	condition_gained	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","condition":"drunk"}
0663762f1c334e372d50a144eb9e	199	112	player	1798209108831	card_sacrificed	1	{"card":"an emotion","kind":"resource"}
0663762f1c334e372d50a144eb9e	203	114	player	1798209108854	benefit_chosen	1	{"benefit":"uncheck_ally"}
0663762f1c334e372d50a144eb9e	208	118	player	1798209108883	dice_rolled	1	{"dice":[3,1],"rolled_by":"player","bonus":4,"total":8,"result":"partial"}
0663762f1c334e372d50a144eb9e	215	122	player	1798209108915	currency_claimed	1	{"kind":"action"}
0663762f1c334e372d50a144eb9e	219	126	player	1798209108937	sequence_ended	1	{"sequence":"despair","next":"finale","buying":false,"picks":{"twist":"was using you"}}
0663762f1c334e372d50a144eb9e	220	126	player	1798209108937	currency_expired	1	{"points":1}
0663762f1c334e372d50a144eb9e	221	126	player	1798209108937	sequence_started	1	{"sequence":"finale","stage":6,"bought":false,"core_owed":true,"due":["gain_word"]}
0663762f1c334e372d50a144eb9e	222	126	player	1798209108937	beat_advanced	1	{"sequence":"finale","beat":1,"title":"The twist","picks":{}}
0663762f1c334e372d50a144eb9e	228	130	player	1798209108965	event_noted	1	{"slot":26,"note":"Climax"}
0663762f1c334e372d50a144eb9e	107	57	player	1798209108546	table_rolled	1	{"dice":[3],"rolled_by":"server","table":"resource","title":"Resources","result":"an emotion","use":"sheet","for_rule":"S3"}
0663762f1c334e372d50a144eb9e	108	57	player	1798209108546	card_gained	1	{"cause":"sequence","card":"an emotion","kind":"resource"}
0663762f1c334e372d50a144eb9e	109	58	player	1798209108554	hero_recovered	1	{"card":null,"heal":false}
0663762f1c334e372d50a144eb9e	118	62	player	1798209108585	dice_rolled	1	{"dice":[3,1],"rolled_by":"player","bonus":5,"total":9,"result":"miss"}
0663762f1c334e372d50a144eb9e	126	66	player	1798209108602	oracle_asked	1	{"question":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","first":"yes","second":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","likelier":"second"}
0663762f1c334e372d50a144eb9e	129	69	player	1798209108615	condition_lost	1	{"text":"The story supports it.","cause":"story","condition":"angry"}
0663762f1c334e372d50a144eb9e	130	70	player	1798209108619	complication_resolved	1	{"text":"The story supports it.","cause":"story","complication":"use your Words against you (my control)"}
0663762f1c334e372d50a144eb9e	134	73	player	1798209108630	roll_accepted	1	{}
0663762f1c334e372d50a144eb9e	135	73	player	1798209108630	roll_settled	1	{"result":"partial"}
0663762f1c334e372d50a144eb9e	136	73	player	1798209108630	reserve_changed	1	{"cause":"roll","was":2,"value":1}
0663762f1c334e372d50a144eb9e	137	73	player	1798209108630	core_challenge_settled	1	{"won":true,"coin":2,"debt":1}
0663762f1c334e372d50a144eb9e	138	73	player	1798209108630	event_noted	1	{"slot":21,"note":"The Premise's Core Challenge"}
0663762f1c334e372d50a144eb9e	142	77	player	1798209108645	complication_opened	1	{"cause":"cost","complication":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé"}
0663762f1c334e372d50a144eb9e	149	81	player	1798209108668	beat_advanced	1	{"sequence":"collapse","beat":2,"title":"The loss","picks":{"loss":"mentor"}}
0663762f1c334e372d50a144eb9e	153	84	player	1798209108680	card_sacrificed	1	{"card":"an emotion","kind":"resource"}
0663762f1c334e372d50a144eb9e	157	87	player	1798209108692	card_unchecked	1	{"text":"So it goes.","cause":"benefit","card":"a contact"}
0663762f1c334e372d50a144eb9e	162	90	player	1798209108711	dice_rolled	1	{"dice":[5,5],"rolled_by":"player","bonus":3,"total":13,"result":"partial"}
0663762f1c334e372d50a144eb9e	169	93	player	1798209108723	benefit_chosen	1	{"benefit":"bonus"}
0663762f1c334e372d50a144eb9e	170	94	player	1798209108731	world_move_called	1	{"move":"deal harm","target":null,"hard":false}
0663762f1c334e372d50a144eb9e	171	94	player	1798209108731	threat_hung	1	{"move":"deal harm","target":"me"}
0663762f1c334e372d50a144eb9e	176	97	player	1798209108746	card_regained	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","card":"an emotion"}
0663762f1c334e372d50a144eb9e	178	99	player	1798209108757	sequence_ended	1	{"sequence":"collapse","next":"despair","buying":false,"picks":{"rest_location":"graveside"}}
0663762f1c334e372d50a144eb9e	179	99	player	1798209108757	world_move_landed	1	{"move":"deal harm","target":"me","hung":true}
0663762f1c334e372d50a144eb9e	180	99	player	1798209108757	harm_changed	1	{"cause":"world","was":0,"value":1}
0663762f1c334e372d50a144eb9e	181	99	player	1798209108757	sequence_started	1	{"sequence":"despair","stage":5,"bought":false,"core_owed":true,"due":["lose_word"]}
0663762f1c334e372d50a144eb9e	182	99	player	1798209108757	beat_advanced	1	{"sequence":"despair","beat":1,"title":"Mourning","picks":{}}
0663762f1c334e372d50a144eb9e	183	99	player	1798209108757	event_noted	1	{"slot":24,"note":"Mourning"}
0663762f1c334e372d50a144eb9e	188	102	player	1798209108770	dice_rolled	1	{"dice":[5,6],"rolled_by":"player","bonus":5,"total":16,"result":"success"}
0663762f1c334e372d50a144eb9e	189	103	player	1798209108774	card_sacrificed	1	{"card":"a lover","kind":"ally"}
0663762f1c334e372d50a144eb9e	193	106	player	1798209108788	result_overridden	1	{"result_seq":185,"table":"reason","title":"Why I try again","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
0663762f1c334e372d50a144eb9e	194	107	player	1798209108795	condition_gained	1	{"cause":"benefit","condition":"trapped"}
0663762f1c334e372d50a144eb9e	197	110	player	1798209108815	roll_declared	1	{"action":"I push my luck.","am":false,"does":false,"word":null,"condition":null,"card":null,"reserve":1,"bonus_forward":false,"bonus":1,"core":false,"hindered_by":null,"resolves":null}
0663762f1c334e372d50a144eb9e	200	113	player	1798209108837	die_rerolled	1	{"dice":[2],"rolled_by":"player","kept":[6,2],"total":9,"result":"partial"}
0663762f1c334e372d50a144eb9e	201	113	player	1798209108837	roll_settled	1	{"result":"partial"}
0663762f1c334e372d50a144eb9e	202	113	player	1798209108837	reserve_changed	1	{"cause":"roll","was":1,"value":0}
0663762f1c334e372d50a144eb9e	206	117	player	1798209108872	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":true,"does":false,"word":"stubborn","condition":"paralyzed","card":"a partner","reserve":0,"bonus_forward":false,"bonus":4,"core":true,"hindered_by":null,"resolves":null}
0663762f1c334e372d50a144eb9e	207	117	player	1798209108872	card_checked	1	{"card":"a partner"}
0663762f1c334e372d50a144eb9e	209	119	player	1798209108894	roll_accepted	1	{}
0663762f1c334e372d50a144eb9e	115	60	player	1798209108568	table_rolled	1	{"dice":[1],"rolled_by":"server","table":"midpoint","title":"Midpoint","result":"everything is great","use":"story","for_rule":"S17"}
0663762f1c334e372d50a144eb9e	116	61	player	1798209108579	roll_declared	1	{"action":"I push my luck.","am":true,"does":false,"word":"two-fisted","condition":"paralyzed","card":"a carried item","reserve":1,"bonus_forward":false,"bonus":5,"core":false,"hindered_by":"angry","resolves":null}
0663762f1c334e372d50a144eb9e	117	61	player	1798209108579	card_checked	1	{"card":"a carried item"}
0663762f1c334e372d50a144eb9e	120	64	player	1798209108593	die_rerolled	1	{"dice":[1],"rolled_by":"player","kept":[3,1],"total":9,"result":"miss"}
0663762f1c334e372d50a144eb9e	121	64	player	1798209108593	roll_settled	1	{"result":"miss"}
0663762f1c334e372d50a144eb9e	122	64	player	1798209108593	reserve_changed	1	{"cause":"miss","was":1,"value":2}
0663762f1c334e372d50a144eb9e	123	65	player	1798209108597	world_move_called	1	{"move":"use your Words against you","target":"my control","hard":true}
0663762f1c334e372d50a144eb9e	124	65	player	1798209108597	world_move_landed	1	{"move":"use your Words against you","target":"my control","hung":false}
0663762f1c334e372d50a144eb9e	125	65	player	1798209108597	complication_opened	1	{"cause":"world","complication":"use your Words against you (my control)"}
0663762f1c334e372d50a144eb9e	128	68	player	1798209108611	complication_resolved	1	{"text":"The story supports it.","cause":"story","complication":"promise future pain (my main goal)"}
0663762f1c334e372d50a144eb9e	133	72	player	1798209108626	dice_rolled	1	{"dice":[4,6],"rolled_by":"player","bonus":3,"total":13,"result":"partial"}
0663762f1c334e372d50a144eb9e	140	75	player	1798209108638	result_overridden	1	{"result_seq":115,"table":"midpoint","title":"Midpoint","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
0663762f1c334e372d50a144eb9e	143	78	player	1798209108650	card_gained	1	{"cause":"sequence","card":"a contact","kind":"ally"}
0663762f1c334e372d50a144eb9e	150	82	player	1798209108673	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":false,"does":true,"word":null,"condition":null,"card":"a contact","reserve":0,"bonus_forward":false,"bonus":2,"core":false,"hindered_by":"paralyzed","resolves":null}
0663762f1c334e372d50a144eb9e	151	82	player	1798209108673	card_checked	1	{"card":"a contact"}
0663762f1c334e372d50a144eb9e	156	86	player	1798209108689	benefit_chosen	1	{"benefit":"uncheck_ally"}
0663762f1c334e372d50a144eb9e	163	91	player	1798209108715	roll_accepted	1	{}
0663762f1c334e372d50a144eb9e	164	91	player	1798209108715	roll_settled	1	{"result":"partial"}
0663762f1c334e372d50a144eb9e	165	91	player	1798209108715	core_challenge_settled	1	{"won":true,"coin":3,"debt":1}
0663762f1c334e372d50a144eb9e	166	91	player	1798209108715	threat_averted	1	{}
0663762f1c334e372d50a144eb9e	172	95	player	1798209108736	resources_forfeited	1	{}
0663762f1c334e372d50a144eb9e	173	95	player	1798209108736	card_lost	1	{"cause":"sequence","card":"a carried item","kind":"resource"}
0663762f1c334e372d50a144eb9e	174	95	player	1798209108736	card_lost	1	{"cause":"sequence","card":"knowledge","kind":"resource"}
0663762f1c334e372d50a144eb9e	177	98	player	1798209108750	condition_gained	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"sequence","condition":"forlorn"}
0663762f1c334e372d50a144eb9e	186	101	player	1798209108766	roll_declared	1	{"action":"I push my luck.","am":false,"does":true,"word":"haunted","condition":"paralyzed","card":"a partner","reserve":0,"bonus_forward":true,"bonus":5,"core":false,"hindered_by":null,"resolves":null}
0663762f1c334e372d50a144eb9e	187	101	player	1798209108766	card_checked	1	{"card":"a partner"}
0663762f1c334e372d50a144eb9e	192	105	player	1798209108782	benefit_chosen	1	{"benefit":"condition"}
0663762f1c334e372d50a144eb9e	196	109	player	1798209108807	harm_changed	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","was":1,"value":0}
0663762f1c334e372d50a144eb9e	198	111	player	1798209108825	dice_rolled	1	{"dice":[6,2],"rolled_by":"player","bonus":1,"total":9,"result":"partial"}
0663762f1c334e372d50a144eb9e	204	115	player	1798209108860	card_unchecked	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"benefit","card":"a partner"}
0663762f1c334e372d50a144eb9e	205	116	player	1798209108865	complication_opened	1	{"cause":"cost","complication":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé 2"}
0663762f1c334e372d50a144eb9e	213	120	player	1798209108903	benefit_chosen	1	{"benefit":"currency"}
0663762f1c334e372d50a144eb9e	214	121	player	1798209108910	result_overridden	1	{"result_seq":185,"table":"reason","title":"Why I try again","result":"something else","current":true}
0663762f1c334e372d50a144eb9e	223	126	player	1798209108937	table_rolled	1	{"dice":[1],"rolled_by":"server","table":"action_location","title":"Action locations","result":"a warehouse by the docks","use":"story","for_rule":"S17"}
0663762f1c334e372d50a144eb9e	227	130	player	1798209108965	beat_advanced	1	{"sequence":"finale","beat":4,"title":"The climax","picks":{}}
0663762f1c334e372d50a144eb9e	212	119	player	1798209108894	event_noted	1	{"slot":25,"note":"The Despair's Core Challenge"}
0663762f1c334e372d50a144eb9e	216	123	player	1798209108922	currency_earned	1	{"dice":[1],"rolled_by":"player","kind":"action","points":1}
0663762f1c334e372d50a144eb9e	217	124	player	1798209108928	complication_opened	1	{"cause":"cost","complication":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé 3"}
0663762f1c334e372d50a144eb9e	224	127	player	1798209108944	beat_advanced	1	{"sequence":"finale","beat":2,"title":"The plan","picks":{}}
0663762f1c334e372d50a144eb9e	225	128	player	1798209108949	beat_advanced	1	{"sequence":"finale","beat":3,"title":"Trouble","picks":{"plan_trouble":"there's an unintended consequence"}}
0663762f1c334e372d50a144eb9e	230	132	player	1798209108985	roll_declared	1	{"action":"I push my luck.","am":false,"does":false,"word":"greedy","condition":"forlorn","card":null,"reserve":0,"bonus_forward":false,"bonus":2,"core":false,"hindered_by":"forlorn","resolves":null}
0663762f1c334e372d50a144eb9e	232	134	player	1798209108995	roll_accepted	1	{}
0663762f1c334e372d50a144eb9e	233	134	player	1798209108995	roll_settled	1	{"result":"miss"}
0663762f1c334e372d50a144eb9e	234	134	player	1798209108995	reserve_changed	1	{"cause":"miss","was":0,"value":1}
0663762f1c334e372d50a144eb9e	239	137	player	1798209109009	roll_declared	1	{"action":"I push my luck.","am":false,"does":false,"word":null,"condition":null,"card":null,"reserve":0,"bonus_forward":false,"bonus":0,"core":false,"hindered_by":"winded","resolves":null}
0663762f1c334e372d50a144eb9e	247	141	player	1798209109050	oracle_asked	1	{"question":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","first":"yes","second":"no","likelier":null}
0663762f1c334e372d50a144eb9e	248	142	player	1798209109059	oracle_answered	1	{"dice":[5],"rolled_by":"player","answer":"first"}
0663762f1c334e372d50a144eb9e	252	146	player	1798209109099	roll_accepted	1	{}
0663762f1c334e372d50a144eb9e	253	146	player	1798209109099	roll_settled	1	{"result":"partial"}
0663762f1c334e372d50a144eb9e	254	146	player	1798209109099	reserve_changed	1	{"cause":"roll","was":2,"value":1}
0663762f1c334e372d50a144eb9e	260	150	player	1798209109138	result_overridden	1	{"result_seq":223,"table":"action_location","title":"Action locations","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
0663762f1c334e372d50a144eb9e	266	156	player	1798209109211	roll_accepted	1	{}
0663762f1c334e372d50a144eb9e	267	156	player	1798209109211	roll_settled	1	{"result":"partial"}
0663762f1c334e372d50a144eb9e	268	156	player	1798209109211	reserve_changed	1	{"cause":"roll","was":1,"value":0}
0663762f1c334e372d50a144eb9e	273	161	player	1798209109276	roll_declared	1	{"action":"I push my luck.","am":true,"does":false,"word":"inventive","condition":"trapped","card":"a partner","reserve":0,"bonus_forward":false,"bonus":4,"core":false,"hindered_by":null,"resolves":null}
0663762f1c334e372d50a144eb9e	274	161	player	1798209109276	card_checked	1	{"card":"a partner"}
0663762f1c334e372d50a144eb9e	275	162	player	1798209109288	dice_rolled	1	{"dice":[3,6],"rolled_by":"player","bonus":4,"total":13,"result":"success"}
0663762f1c334e372d50a144eb9e	281	167	player	1798209109360	dice_rolled	1	{"dice":[4,3],"rolled_by":"server","bonus":3,"total":10,"result":"partial"}
0663762f1c334e372d50a144eb9e	286	169	player	1798209109401	result_overridden	1	{"result_seq":223,"table":"action_location","title":"Action locations","result":"something else","current":true}
0663762f1c334e372d50a144eb9e	287	170	player	1798209109417	benefit_chosen	1	{"benefit":"currency"}
0663762f1c334e372d50a144eb9e	289	172	player	1798209109453	currency_earned	1	{"dice":[5],"rolled_by":"player","kind":"action","points":3}
0663762f1c334e372d50a144eb9e	290	173	player	1798209109468	complication_opened	1	{"cause":"cost","complication":"Someone saw me"}
0663762f36b6280ea2aa784d2093	154	84	player	1798209109733	roll_accepted	1	{}
0663762f36b6280ea2aa784d2093	155	84	player	1798209109733	roll_settled	1	{"result":"partial"}
0663762f36b6280ea2aa784d2093	158	87	player	1798209109831	complication_opened	1	{"cause":"cost","complication":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé 2"}
0663762f36b6280ea2aa784d2093	167	93	player	1798209110057	dice_rolled	1	{"text":"Là-bas ☂","dice":[1,5],"rolled_by":"server","bonus":3,"total":9,"result":"partial"}
0663762f1c334e372d50a144eb9e	218	125	player	1798209108933	word_lost	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"sequence","word":"devilish"}
0663762f1c334e372d50a144eb9e	226	129	player	1798209108954	harm_changed	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","was":0,"value":1}
0663762f1c334e372d50a144eb9e	229	131	player	1798209108979	word_gained	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"sequence","word":"inventive","kind":"positive"}
0663762f1c334e372d50a144eb9e	235	135	player	1798209108999	result_overridden	1	{"result_seq":223,"table":"action_location","title":"Action locations","result":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","current":true}
0663762f1c334e372d50a144eb9e	241	139	player	1798209109030	roll_accepted	1	{}
0663762f1c334e372d50a144eb9e	242	139	player	1798209109030	roll_settled	1	{"result":"miss"}
0663762f1c334e372d50a144eb9e	243	139	player	1798209109030	reserve_changed	1	{"cause":"miss","was":1,"value":2}
0663762f1c334e372d50a144eb9e	244	140	player	1798209109041	world_move_called	1	{"move":"deal harm","target":"my friends","hard":true}
0663762f1c334e372d50a144eb9e	245	140	player	1798209109041	world_move_landed	1	{"move":"deal harm","target":"my friends","hung":false}
0663762f1c334e372d50a144eb9e	246	140	player	1798209109041	complication_opened	1	{"cause":"world","complication":"deal harm (my friends)"}
0663762f1c334e372d50a144eb9e	250	144	player	1798209109077	roll_declared	1	{"action":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","am":true,"does":false,"word":null,"condition":"trapped","card":null,"reserve":1,"bonus_forward":false,"bonus":3,"core":false,"hindered_by":"drunk","resolves":null}
0663762f1c334e372d50a144eb9e	256	148	player	1798209109112	result_overridden	1	{"result_seq":223,"table":"action_location","title":"Action locations","result":"something else","current":true}
0663762f1c334e372d50a144eb9e	257	149	player	1798209109129	benefit_requested	1	{}
0663762f1c334e372d50a144eb9e	258	149	player	1798209109129	choice_rolled	1	{"dice":[1],"rolled_by":"server","among":["uncheck_ally","condition","bonus","resolve_complication","currency"],"result":"uncheck_ally"}
0663762f1c334e372d50a144eb9e	259	149	player	1798209109129	benefit_chosen	1	{"benefit":"uncheck_ally"}
0663762f1c334e372d50a144eb9e	263	153	player	1798209109168	harm_changed	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"story","was":2,"value":3}
0663762f1c334e372d50a144eb9e	271	159	player	1798209109254	complication_opened	1	{"cause":"cost","complication":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé 4"}
0663762f1c334e372d50a144eb9e	272	160	player	1798209109268	harm_changed	1	{"text":"The story supports it.","cause":"story","was":3,"value":2}
0663762f1c334e372d50a144eb9e	279	165	player	1798209109331	condition_gained	1	{"text":"So it goes.","cause":"benefit","condition":"afraid"}
0663762f1c334e372d50a144eb9e	280	166	player	1798209109346	roll_declared	1	{"action":null,"am":false,"does":true,"word":"greedy","condition":"drunk","card":null,"reserve":0,"bonus_forward":false,"bonus":3,"core":true,"hindered_by":"trapped","resolves":null}
0663762f1c334e372d50a144eb9e	282	168	player	1798209109381	roll_accepted	1	{}
0663762f1c334e372d50a144eb9e	283	168	player	1798209109381	roll_settled	1	{"result":"partial"}
0663762f1c334e372d50a144eb9e	284	168	player	1798209109381	core_challenge_settled	1	{"won":true,"coin":5,"debt":1}
0663762f1c334e372d50a144eb9e	285	168	player	1798209109381	event_noted	1	{"slot":31,"note":"The Finale's Core Challenge"}
0663762f1c334e372d50a144eb9e	288	171	player	1798209109430	currency_claimed	1	{"kind":"action"}
0663762f1c334e372d50a144eb9e	298	176	player	1798209109509	oracle_answered	1	{"dice":[3],"rolled_by":"player","answer":"second"}
0663762f1c334e372d50a144eb9e	299	177	player	1798209109539	beat_advanced	1	{"sequence":"epilogue","beat":2,"title":"Final image","picks":{}}
0663762f1c334e372d50a144eb9e	300	178	player	1798209109566	sequence_ended	1	{"sequence":"epilogue","next":null,"buying":false,"picks":{}}
0663762f1c334e372d50a144eb9e	301	178	player	1798209109566	game_finished	1	{"kind":"in_credit","outcomes":[]}
0663762f36b6280ea2aa784d2093	157	86	player	1798209109812	card_unchecked	1	{"text":"So it goes.","cause":"benefit","card":"a lover"}
0663762f36b6280ea2aa784d2093	160	89	player	1798209109893	dice_rolled	1	{"dice":[3,5],"rolled_by":"player","bonus":3,"total":11,"result":"success"}
0663762f36b6280ea2aa784d2093	161	90	player	1798209109910	roll_accepted	1	{}
0663762f36b6280ea2aa784d2093	162	90	player	1798209109910	roll_settled	1	{"result":"success"}
0663762f36b6280ea2aa784d2093	163	90	player	1798209109910	core_challenge_settled	1	{"won":true,"coin":3,"debt":1}
0663762f36b6280ea2aa784d2093	164	90	player	1798209109910	event_noted	1	{"slot":23,"note":"The Collapse's Core Challenge"}
0663762f1c334e372d50a144eb9e	231	133	player	1798209108990	dice_rolled	1	{"dice":[1,6],"rolled_by":"player","bonus":2,"total":9,"result":"miss"}
0663762f1c334e372d50a144eb9e	236	136	player	1798209109003	world_move_called	1	{"move":"put someone in a bad position","target":"some other goal","hard":true}
0663762f1c334e372d50a144eb9e	237	136	player	1798209109003	world_move_landed	1	{"move":"put someone in a bad position","target":"some other goal","hung":false}
0663762f1c334e372d50a144eb9e	238	136	player	1798209109003	complication_opened	1	{"cause":"world","complication":"put someone in a bad position (some other goal)"}
0663762f1c334e372d50a144eb9e	240	138	player	1798209109023	dice_rolled	1	{"dice":[3,2],"rolled_by":"server","bonus":0,"total":5,"result":"miss"}
0663762f1c334e372d50a144eb9e	249	143	player	1798209109069	harm_changed	1	{"text":"The story supports it.","cause":"story","was":1,"value":2}
0663762f1c334e372d50a144eb9e	251	145	player	1798209109088	dice_rolled	1	{"dice":[6,5],"rolled_by":"player","bonus":3,"total":14,"result":"partial"}
0663762f1c334e372d50a144eb9e	255	147	player	1798209109106	result_overridden	1	{"result_seq":223,"table":"action_location","title":"Action locations","result":"something else","current":true}
0663762f1c334e372d50a144eb9e	261	151	player	1798209109145	card_unchecked	1	{"text":"So it goes.","cause":"benefit","card":"a partner"}
0663762f1c334e372d50a144eb9e	262	152	player	1798209109156	complication_opened	1	{"cause":"cost","complication":"Someone saw me"}
0663762f1c334e372d50a144eb9e	264	154	player	1798209109185	roll_declared	1	{"action":"I push my luck.","am":false,"does":false,"word":"two-fisted","condition":"forlorn","card":null,"reserve":1,"bonus_forward":false,"bonus":3,"core":false,"hindered_by":"beat up","resolves":null}
0663762f1c334e372d50a144eb9e	265	155	player	1798209109194	dice_rolled	1	{"dice":[2,6],"rolled_by":"player","bonus":3,"total":11,"result":"partial"}
0663762f1c334e372d50a144eb9e	269	157	player	1798209109230	benefit_chosen	1	{"benefit":"resolve_complication"}
0663762f1c334e372d50a144eb9e	270	158	player	1798209109240	complication_resolved	1	{"text":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","cause":"benefit","complication":"Someone saw me"}
0663762f1c334e372d50a144eb9e	276	163	player	1798209109300	roll_accepted	1	{}
0663762f1c334e372d50a144eb9e	277	163	player	1798209109300	roll_settled	1	{"result":"success"}
0663762f1c334e372d50a144eb9e	278	164	player	1798209109313	benefit_chosen	1	{"benefit":"condition"}
0663762f1c334e372d50a144eb9e	291	174	player	1798209109477	sequence_ended	1	{"sequence":"finale","next":"epilogue","buying":false,"picks":{"setup_location":"a fancy office, not mine"}}
0663762f1c334e372d50a144eb9e	292	174	player	1798209109477	currency_expired	1	{"points":3}
0663762f1c334e372d50a144eb9e	293	174	player	1798209109477	sequence_started	1	{"sequence":"epilogue","stage":7,"bought":false,"core_owed":false,"due":[]}
0663762f1c334e372d50a144eb9e	294	174	player	1798209109477	accounts_settled	1	{"paid":1,"coin":4,"debt":0,"balance":"in_credit"}
0663762f1c334e372d50a144eb9e	295	174	player	1798209109477	beat_advanced	1	{"sequence":"epilogue","beat":1,"title":"Settling up","picks":{}}
0663762f1c334e372d50a144eb9e	296	174	player	1798209109477	event_noted	1	{"slot":32,"note":"Resolution"}
0663762f1c334e372d50a144eb9e	297	175	player	1798209109491	oracle_asked	1	{"question":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","first":"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé","second":"no","likelier":null}
0663762f36b6280ea2aa784d2093	151	82	player	1798209109669	seed_changed	1	{"seed":"golden-fork"}
0663762f36b6280ea2aa784d2093	152	82	player	1798209109669	card_checked	1	{"card":"a contact"}
0663762f36b6280ea2aa784d2093	153	83	player	1798209109699	dice_rolled	1	{"dice":[6,5],"rolled_by":"player","bonus":2,"total":13,"result":"partial"}
0663762f36b6280ea2aa784d2093	156	85	player	1798209109772	benefit_chosen	1	{"benefit":"uncheck_ally"}
0663762f36b6280ea2aa784d2093	159	88	player	1798209109862	roll_declared	1	{"action":null,"am":true,"does":true,"word":"haunted","condition":null,"card":null,"reserve":0,"bonus_forward":false,"bonus":3,"core":true,"hindered_by":null,"resolves":null}
0663762f36b6280ea2aa784d2093	165	91	player	1798209109953	command_undone	1	{"undone_command":90,"back_to":160}
0663762f36b6280ea2aa784d2093	166	92	player	1798209110004	command_undone	1	{"undone_command":89,"back_to":159}
\.


--
-- Data for Name: keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.keys (id, name, live_name, hash, created, revoked) FROM stdin;
0663762ee6f816d7fed6ddacd406	golden	golden	a5f78f7044a0db7f7aeac19ce90b3751db67f7bf69c7c3c7d8df07f9031804fb	1798209104443	\N
\.


--
-- Data for Name: receipts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.receipts (key, fingerprint, session_id, after, version, details) FROM stdin;
56226271dd1323fff8fcdc3af81b8f64	93eea81f1125c7e40fdd62bfc30c674c	0663762f1842f09f001d78aadd0c	132	136	{"title":"Another way","visibility":"private","archived":false}
5ba1e42bbb005ac99c9743ee8a06e585	0a631e761f934e3163c3cecf37d802f7	0663762f36b6280ea2aa784d2093	166	167	{"title":"Another way","visibility":"private","archived":false}
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (id, game, seed, dice, owner, root_id, parent_id, fork_at, created, title, visibility, archived, version, updated, ending) FROM stdin;
0663762f1842f09f001d78aadd0c	blank-slate	golden-fork	manual	0663762ee6f816d7fed6ddacd406	0663762ef2503e5d5466c1e4ed99	0663762ef2503e5d5466c1e4ed99	113	1798209107673	Another way	private	f	136	1798209107914	\N
0663762f36b6280ea2aa784d2093	six-feet-under	golden-fork	manual	0663762ee6f816d7fed6ddacd406	0663762f1c334e372d50a144eb9e	0663762f1c334e372d50a144eb9e	150	1798209109669	Another way	private	f	167	1798209110057	\N
0663762ef2503e5d5466c1e4ed99	blank-slate	golden	manual	0663762ee6f816d7fed6ddacd406	0663762ef2503e5d5466c1e4ed99	\N	0	1798209105186	Café, après minuit	private	f	227	1798209107645	{"kind":"memory_lost","outcomes":[]}
0663762f1c334e372d50a144eb9e	six-feet-under	golden	manual	0663762ee6f816d7fed6ddacd406	0663762f1c334e372d50a144eb9e	\N	0	1798209107932	Café, après minuit	private	f	301	1798209109566	{"kind":"in_credit","outcomes":[]}
\.


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tokens (id, session_id, role, hash, issuer, created, expires, revoked) FROM stdin;
0663762f3dca25aa8e4d05d93798	0663762ef2503e5d5466c1e4ed99	watch	b9cd0eab25c277ed9d57230f8105e8f8a65885df24e060c10a038328f48adba0	\N	1798209110124	\N	\N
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

