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
-- Name: refuse_dropping_live_events(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_dropping_live_events() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
    DECLARE live boolean;
    BEGIN
        EXECUTE 'SELECT EXISTS (SELECT FROM (SELECT DISTINCT session_id FROM dropped) AS lost JOIN '
            || quote_ident(TG_TABLE_SCHEMA) || '.sessions ON id = session_id)' INTO live;
        IF live THEN RAISE EXCEPTION 'events are append-only'; END IF;
        RETURN NULL;
    END $$;


--
-- Name: refuse_event_change(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_event_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN RAISE EXCEPTION 'events are append-only'; END $$;


--
-- Name: refuse_losing_the_past(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_losing_the_past() RETURNS trigger
    LANGUAGE plpgsql
    AS $_$
    DECLARE own bigint;
    BEGIN
        EXECUTE 'SELECT count(*) FROM ' || quote_ident(TG_TABLE_SCHEMA)
            || '.events WHERE session_id = $1 AND seq BETWEEN 1 AND $2'
            INTO own USING OLD.id, OLD.fork_at;
        IF NEW.parent_id IS NOT NULL OR own <> OLD.fork_at THEN
            RAISE EXCEPTION 'events are append-only';
        END IF;
        RETURN NEW;
    END $_$;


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
    lease_until bigint NOT NULL,
    until text DEFAULT 'end'::text NOT NULL,
    plot text,
    tokens bigint DEFAULT '0'::bigint NOT NULL,
    reason text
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
    ending text,
    player text,
    title_key text
);


--
-- Name: tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tokens (
    id text NOT NULL,
    session_id text,
    role text NOT NULL,
    hash text NOT NULL,
    issuer text,
    created bigint NOT NULL,
    expires bigint,
    revoked bigint,
    owner text,
    player text,
    actor text
);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.alembic_version (version_num) FROM stdin;
0003
\.


--
-- Data for Name: bot_runs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.bot_runs (session_id, owner, token_id, policy, pace, status, from_version, from_command, lease, lease_until, until, plot, tokens, reason) FROM stdin;
066388961fe4090659e20de55ec5	066388961bec145df0615bae2d8a	\N	dramatic	0	finished	6	0	6742b09f0df110510b15af489360b1abbf403c6bfc780376cda8ea59ac7aed4d	1798288151045	end	\N	0	\N
066388962c18b7dd9cf45df8a5de	066388961bec145df0615bae2d8a	\N	dramatic	0	handed_back	2	0	e81a6f65b7575fc95ba62e0528476e3f9d0de6d5662440fe3aa3a73d0c294336	1798288151446	roll	\N	0	\N
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (session_id, seq, command, actor, "time", type, version, data) FROM stdin;
066388961c9d9d0af7795663a870	1	0	player	1798288145423	session_started	1	{"game":"blank-slate","rules_version":1,"seed":"own","dice_mode":"manual_all","tables":{"omen":{"title":"Omens","entries":["A crow",{"text":"Fog","weight":10}],"dice":"2d6"},"person":{"title":"Person","entries":[{"text":"a tinker","weight":2},{"text":"a spy","weight":4},"a ghost"],"credit":"Folk, by Ann"}},"avoid":["a spy","abuse"],"options":{"reserve":7,"outcome_prices":{"survive":1,"goal":3,"enemy":3},"names":{"amnesia":"Amnesia","seize_fate":"Seize Fate","missing_piece":"Missing Pieces"}}}
066388961c9d9d0af7795663a870	2	0	player	1798288145423	scene_started	1	{"scene":1,"duress":false}
066388961c9d9d0af7795663a870	3	1	player	1798288145433	table_rolled	1	{"dice":[6,1],"rolled_by":"server","table":"location","title":"Locations","result":"a hospital room","use":"story","for_rule":"B1"}
066388961c9d9d0af7795663a870	4	2	player	1798288145445	table_rolled	1	{"dice":[4,3],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"magic","use":"story","for_rule":"B1"}
066388961c9d9d0af7795663a870	5	3	player	1798288145450	table_rolled	1	{"dice":[3,5],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"history","use":"story","for_rule":"B1"}
066388961c9d9d0af7795663a870	6	4	player	1798288145455	table_rolled	1	{"dice":[1,4],"rolled_by":"server","table":"action","title":"Action","result":"resist","use":"story","for_rule":"B1"}
066388961c9d9d0af7795663a870	7	5	player	1798288145460	table_requested	1	{"text":"Who?","lore":[{"id":"person-quill","kind":"person","name":"Quill","note":"Là-bas ☂","role":"ally","pronouns":"they"},{"id":"place-the-pier","kind":"place","name":"The pier"},{"id":"thing-a-key","kind":"thing","name":"A key"},{"id":"thread-who-lit-it","kind":"thread","name":"Who lit it?"}],"table":"person","title":"Person"}
066388961c9d9d0af7795663a870	8	6	player	1798288145480	table_missed	1	{"metadata":{"app":{"tries":[1,0.5,null]}},"dice":[3],"rolled_by":"player","table":"person","title":"Person"}
066388961c9d9d0af7795663a870	9	7	player	1798288145484	table_rolled	1	{"text":"A ghoul.","dice":[7],"rolled_by":"player","table":"person","title":"Person","result":"a ghost","use":"inspiration","for_rule":null}
066388961c9d9d0af7795663a870	10	8	player	1798288145490	story_narrated	1	{"text":"No.","lore":[{"id":"person-quill","role":null,"status":"dead"}]}
066388961c9d9d0af7795663a870	11	8	player	1798288145504	lore_changed	1	{"lore":[{"id":"thing-a-key","removed":true},{"id":"thread-who-lit-it","status":"closed"}]}
066388961c9d9d0af7795663a870	12	8	player	1798288145515	text_amended	1	{"text":"A ghost.","seq":9}
066388961c9d9d0af7795663a870	13	8	player	1798288145523	text_amended	1	{"text":"Night.","seq":1}
066388961c9d9d0af7795663a870	14	8	player	1798288145529	text_amended	1	{"text":"","seq":1}
066388961c9d9d0af7795663a870	15	9	player	1798288145538	command_undone	1	{"undone_command":8,"back_to":9}
066388961f4e4bf3105980ee9b2a	37	8	player	1798288145600	seed_changed	1	{"seed":"orphan"}
066388961fe4090659e20de55ec5	7	1	bot:dramatic	1798288145827	result_overridden	1	{"metadata":{"begins":true,"plot":"lost-property"},"result_seq":3,"table":"location","title":"Locations","result":"the last car of the night","current":true}
066388961fe4090659e20de55ec5	21	7	bot:dramatic	1798288145855	die_placed	1	{"metadata":{"plot":"lost-property"},"die":3,"trait":"A lump on the head","kind":"negative"}
066388961fe4090659e20de55ec5	22	7	bot:dramatic	1798288145855	trait_changed	1	{"trait":"A lump on the head","kind":"negative","was":0,"value":1,"cause":"die"}
066388961fe4090659e20de55ec5	23	8	bot:dramatic	1798288145858	die_placed	1	{"metadata":{"plot":"lost-property"},"die":1,"trait":"A lump on the head","kind":"negative"}
066388961fe4090659e20de55ec5	24	8	bot:dramatic	1798288145858	trait_changed	1	{"trait":"A lump on the head","kind":"negative","was":1,"value":2,"cause":"die"}
066388961fe4090659e20de55ec5	25	8	bot:dramatic	1798288145858	table_rolled	1	{"dice":[2,1],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Put someone in a high-stakes or compromising position","use":"story","for_rule":"B12"}
066388961fe4090659e20de55ec5	29	10	bot:dramatic	1798288145870	result_overridden	1	{"text":"Also recovered, one memory, worn. A window with a brass grille, on a Friday, and a trumpet on the other side of it playing something slow. I have my eyes shut and my chin on my hand. No other day of the week has turned up.","metadata":{"facts":["stirred:spectacles","did:request","request"],"plot":"lost-property"},"result_seq":28,"table":"missing_piece","title":"Missing Pieces","result":"face","current":true}
066388961fe4090659e20de55ec5	51	18	bot:dramatic	1798288145898	trait_eased	1	{"metadata":{"plot":"lost-property"},"trait":"Amnesia"}
066388961fe4090659e20de55ec5	52	18	bot:dramatic	1798288145898	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":2,"value":1,"cause":"eased"}
066388961fe4090659e20de55ec5	53	18	bot:dramatic	1798288145898	table_rolled	1	{"dice":[5,5],"rolled_by":"server","table":"missing_piece","title":"Missing Pieces","result":"pet","use":"story","for_rule":"B15"}
066388961fe4090659e20de55ec5	54	19	bot:dramatic	1798288145901	story_narrated	1	{"text":"Recovered on the stairs, one memory, puzzling. The office is shut, and I have three things out on the blotter, and am going over them with a soft cloth. I am perfectly happy. Then I hear the porter coming, and sweep them into a drawer.","metadata":{"facts":["stirred:mouthpiece","did:polish","polish"],"plot":"lost-property"}}
066388961fe4090659e20de55ec5	66	22	bot:dramatic	1798288145916	question_answered	1	{"text":"She signed, for the porter, who has children. Then she showed me the line on the floor where the shop begins, and told me which side of it I would be spending my life on.","metadata":{"facts":["won:recipes","baker","barred"],"plot":"lost-property"},"die":5,"result":"yes","reading":"yes_but","kind":"negative"}
066388961fe4090659e20de55ec5	67	23	bot:dramatic	1798288145919	die_placed	1	{"metadata":{"plot":"lost-property"},"die":5,"trait":"Barred from the bakery","kind":"negative"}
066388961fe4090659e20de55ec5	68	23	bot:dramatic	1798288145919	trait_changed	1	{"trait":"Barred from the bakery","kind":"negative","was":0,"value":1,"cause":"die"}
066388961fe4090659e20de55ec5	69	24	bot:dramatic	1798288145922	die_placed	1	{"metadata":{"plot":"lost-property"},"die":4,"trait":"Mrs. Dragomir signed","kind":"positive"}
066388961fe4090659e20de55ec5	70	24	bot:dramatic	1798288145922	trait_changed	1	{"trait":"Mrs. Dragomir signed","kind":"positive","was":0,"value":1,"cause":"die"}
066388961fe4090659e20de55ec5	71	25	bot:dramatic	1798288145925	die_placed	1	{"metadata":{"plot":"lost-property"},"die":4,"trait":"Issued with receipts","kind":"positive"}
066388961fe4090659e20de55ec5	72	25	bot:dramatic	1798288145925	trait_changed	1	{"trait":"Issued with receipts","kind":"positive","was":0,"value":1,"cause":"die"}
066388961fe4090659e20de55ec5	73	26	bot:dramatic	1798288145927	die_placed	1	{"metadata":{"plot":"lost-property"},"die":1,"trait":"Never asks for anything","kind":"negative"}
066388961fe4090659e20de55ec5	74	26	bot:dramatic	1798288145927	trait_changed	1	{"trait":"Never asks for anything","kind":"negative","was":1,"value":2,"cause":"die"}
066388961fe4090659e20de55ec5	75	27	bot:dramatic	1798288145930	die_placed	1	{"metadata":{"plot":"lost-property"},"die":1,"trait":"Never asks for anything","kind":"negative"}
066388961fe4090659e20de55ec5	76	27	bot:dramatic	1798288145930	trait_changed	1	{"trait":"Never asks for anything","kind":"negative","was":2,"value":3,"cause":"die"}
066388961fe4090659e20de55ec5	77	27	bot:dramatic	1798288145930	table_rolled	1	{"dice":[1,5],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Take something or someone away","use":"story","for_rule":"B12"}
066388961fe4090659e20de55ec5	78	27	bot:dramatic	1798288145930	reserve_emptied	1	{}
066388961fe4090659e20de55ec5	79	28	bot:dramatic	1798288145933	trait_eased	1	{"metadata":{"plot":"lost-property"},"trait":"Amnesia"}
066388961fe4090659e20de55ec5	80	28	bot:dramatic	1798288145933	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":1,"value":0,"cause":"eased"}
066388961fe4090659e20de55ec5	81	28	bot:dramatic	1798288145933	table_rolled	1	{"dice":[5,4],"rolled_by":"server","table":"missing_piece","title":"Missing Pieces","result":"home","use":"story","for_rule":"B15"}
066388961fe4090659e20de55ec5	82	28	bot:dramatic	1798288145933	amnesia_cleared	1	{"trait":"Amnesia","times":1}
066388961fe4090659e20de55ec5	83	28	bot:dramatic	1798288145933	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":0,"value":3,"cause":"relapse"}
066388961fe4090659e20de55ec5	84	28	bot:dramatic	1798288145933	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"escalation","title":"Escalation","result":"real bad guy revealed","use":"story","for_rule":"B16"}
066388961fe4090659e20de55ec5	85	28	bot:dramatic	1798288145933	table_rolled	1	{"dice":[2,3],"rolled_by":"server","table":"ending_keyword","title":"Keywords to End Things","result":"construct","use":"story","for_rule":"B16"}
066388961f4e4bf3105980ee9b2a	38	9	player	1798288145606	pool_declared	1	{"question":"Do I get out?","spend":null,"reserve":2,"size":3,"against":["Amnesia"],"penalty":3}
066388961f4e4bf3105980ee9b2a	39	9	player	1798288145606	reserve_changed	1	{"was":5,"value":3,"cause":"spent"}
066388961f4e4bf3105980ee9b2a	40	9	player	1798288145606	pool_rolled	1	{"dice":[6,2,6],"rolled_by":"server","reduced":[3,2,6]}
066388961f4e4bf3105980ee9b2a	1	0	player	1798288145544	session_started	1	{"game":"blank-slate","rules_version":1,"seed":"parent","dice_mode":"server","options":{"reserve":7,"outcome_prices":{"survive":1,"goal":3,"enemy":3},"names":{"amnesia":"Amnesia","seize_fate":"Seize Fate","missing_piece":"Missing Pieces"}}}
066388961f4e4bf3105980ee9b2a	2	0	player	1798288145544	scene_started	1	{"scene":1,"duress":false}
066388961f4e4bf3105980ee9b2a	3	0	player	1798288145544	table_rolled	1	{"dice":[2,4],"rolled_by":"server","table":"location","title":"Locations","result":"a secure cell","use":"story","for_rule":"B1"}
066388961f4e4bf3105980ee9b2a	4	0	player	1798288145544	table_rolled	1	{"dice":[5,3],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"duty","use":"story","for_rule":"B1"}
066388961f4e4bf3105980ee9b2a	5	0	player	1798288145544	table_rolled	1	{"dice":[1,1],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"capture","use":"story","for_rule":"B1"}
066388961f4e4bf3105980ee9b2a	6	0	player	1798288145544	table_rolled	1	{"dice":[5,6],"rolled_by":"server","table":"action","title":"Action","result":"reveal","use":"story","for_rule":"B1"}
066388961f4e4bf3105980ee9b2a	7	1	player	1798288145548	hero_woke	1	{"starting_trait":"skilled"}
066388961f4e4bf3105980ee9b2a	8	1	player	1798288145548	trait_changed	1	{"trait":"skilled","kind":"positive","was":0,"value":3,"cause":"waking"}
066388961f4e4bf3105980ee9b2a	9	1	player	1798288145548	table_rolled	1	{"dice":[5,6],"rolled_by":"server","table":"interrupt","title":"Interrupt","result":"Escalation","use":"story","for_rule":"B1"}
066388961f4e4bf3105980ee9b2a	10	1	player	1798288145548	table_rolled	1	{"dice":[4],"rolled_by":"server","table":"escalation","title":"Escalation","result":"bad guy planned it all","use":"story","for_rule":"B1"}
066388961f4e4bf3105980ee9b2a	11	1	player	1798288145548	table_rolled	1	{"dice":[6],"rolled_by":"server","table":"oddity_a","title":"Oddity, part A","result":"out of place","use":"story","for_rule":"B1"}
066388961f4e4bf3105980ee9b2a	12	1	player	1798288145548	table_rolled	1	{"dice":[1,4],"rolled_by":"server","table":"oddity_b","title":"Oddity, part B","result":"shadows","use":"story","for_rule":"B1"}
066388961f4e4bf3105980ee9b2a	13	2	player	1798288145554	oracle_asked	1	{"question":"Is anyone there?"}
066388961f4e4bf3105980ee9b2a	14	2	player	1798288145554	oracle_answered	1	{"dice":[2],"rolled_by":"server","answer":"mixed"}
066388961f4e4bf3105980ee9b2a	15	3	player	1798288145559	pool_declared	1	{"question":"Café","spend":null,"reserve":2,"size":3,"against":["Amnesia"],"penalty":3}
066388961f4e4bf3105980ee9b2a	16	3	player	1798288145559	reserve_changed	1	{"was":7,"value":5,"cause":"spent"}
066388961f4e4bf3105980ee9b2a	17	3	player	1798288145559	pool_rolled	1	{"dice":[3,4,3],"rolled_by":"server","reduced":[3,1,3]}
066388961f4e4bf3105980ee9b2a	18	4	player	1798288145564	question_answered	1	{"die":3,"result":"yes","reading":"yes_but","kind":"negative"}
066388961f4e4bf3105980ee9b2a	19	5	player	1798288145569	trait_requested	1	{"kind":"negative"}
066388961f4e4bf3105980ee9b2a	20	5	player	1798288145569	table_rolled	1	{"dice":[2,2],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"trick knee","use":"sheet","for_rule":"B10"}
066388961f4e4bf3105980ee9b2a	21	5	player	1798288145569	die_placed	1	{"die":3,"trait":"trick knee","kind":"negative"}
066388961f4e4bf3105980ee9b2a	22	5	player	1798288145569	trait_changed	1	{"trait":"trick knee","kind":"negative","was":0,"value":1,"cause":"die"}
066388961f4e4bf3105980ee9b2a	23	6	player	1798288145573	trait_requested	1	{"kind":"negative"}
066388961f4e4bf3105980ee9b2a	24	6	player	1798288145573	table_rolled	1	{"dice":[3,5],"rolled_by":"server","table":"negative_trait","title":"Negative Traits","result":"exhausted","use":"sheet","for_rule":"B10"}
066388961f4e4bf3105980ee9b2a	25	6	player	1798288145573	die_placed	1	{"die":3,"trait":"exhausted","kind":"negative"}
066388961f4e4bf3105980ee9b2a	26	6	player	1798288145573	trait_changed	1	{"trait":"exhausted","kind":"negative","was":0,"value":1,"cause":"die"}
066388961f4e4bf3105980ee9b2a	27	7	player	1798288145586	die_placed	1	{"die":1,"trait":"exhausted","kind":"negative"}
066388961f4e4bf3105980ee9b2a	28	7	player	1798288145586	trait_changed	1	{"trait":"exhausted","kind":"negative","was":1,"value":2,"cause":"die"}
066388961f4e4bf3105980ee9b2a	29	7	player	1798288145586	table_rolled	1	{"dice":[2,5],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Take something or someone away","use":"story","for_rule":"B12"}
066388961f4e4bf3105980ee9b2a	30	8	player	1798288145591	scene_ended	1	{"scene":1,"location":"cargo ship's hold"}
066388961f4e4bf3105980ee9b2a	31	8	player	1798288145591	scene_started	1	{"scene":2,"duress":false,"location":"cargo ship's hold"}
066388961f4e4bf3105980ee9b2a	32	8	player	1798288145591	table_rolled	1	{"dice":[5,4],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"betrayal","use":"story","for_rule":"B2"}
066388961f4e4bf3105980ee9b2a	33	8	player	1798288145591	table_rolled	1	{"dice":[5,2],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"honor","use":"story","for_rule":"B2"}
066388961f4e4bf3105980ee9b2a	34	8	player	1798288145591	table_rolled	1	{"dice":[1,6],"rolled_by":"server","table":"action","title":"Action","result":"demand","use":"story","for_rule":"B2"}
066388961f4e4bf3105980ee9b2a	35	8	player	1798288145591	table_rolled	1	{"dice":[4],"rolled_by":"server","table":"oddity_a","title":"Oddity, part A","result":"forced","use":"story","for_rule":"B2"}
066388961f4e4bf3105980ee9b2a	36	8	player	1798288145591	table_rolled	1	{"dice":[3,2],"rolled_by":"server","table":"oddity_b","title":"Oddity, part B","result":"blood","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	1	0	player	1798288145638	session_started	1	{"game":"blank-slate","rules_version":1,"seed":"bot","dice_mode":"server","options":{"reserve":7,"outcome_prices":{"survive":1,"goal":3,"enemy":3},"names":{"amnesia":"Amnesia","seize_fate":"Seize Fate","missing_piece":"Missing Pieces"}}}
066388961fe4090659e20de55ec5	2	0	player	1798288145638	scene_started	1	{"scene":1,"duress":false}
066388961fe4090659e20de55ec5	3	0	player	1798288145638	table_rolled	1	{"dice":[3,3],"rolled_by":"server","table":"location","title":"Locations","result":"a luxurious bedroom","use":"story","for_rule":"B1"}
066388961fe4090659e20de55ec5	4	0	player	1798288145638	table_rolled	1	{"dice":[3,1],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"rage","use":"story","for_rule":"B1"}
066388961fe4090659e20de55ec5	5	0	player	1798288145638	table_rolled	1	{"dice":[4,1],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"attack","use":"story","for_rule":"B1"}
066388961fe4090659e20de55ec5	6	0	player	1798288145638	table_rolled	1	{"dice":[1,5],"rolled_by":"server","table":"action","title":"Action","result":"demand","use":"story","for_rule":"B1"}
066388961fe4090659e20de55ec5	8	2	bot:dramatic	1798288145835	hero_woke	1	{"text":"No. 1. One woman, about sixty, gray coat, lump on head. Found on the last car, and woke on the counter, between two umbrellas. Contents of head, none. Contents of pockets, six articles, none hers. I am making this entry myself, as the ledger was open and the handwriting matches.\\n\\nHanded in by Yusuf, the night porter, who has tied a tag to my button. He says that this is the subway’s Lost Property Office, that I have run it for thirty years, and that it closes for good at six this morning. Whatever is unclaimed then goes to the county, and that includes me, unless somebody comes and signs the tag. He has looked in my file for someone to telephone, and there is nobody.","lore":[{"id":"yusuf","kind":"person","name":"Yusuf","note":"The night porter, who handed me in.","role":"ally","pronouns":"he"},{"id":"tag","kind":"thing","name":"The tag on my button","note":"CLAIMED BY is blank."},{"id":"claim","kind":"thread","name":"Will anybody sign for me?"}],"metadata":{"cast":{"claim":"claim","tag":"tag","yusuf":"yusuf"},"facts":["yusuf","tag","claim","seen:opening"],"plot":"lost-property"},"starting_trait":"Methodical"}
066388961fe4090659e20de55ec5	9	2	bot:dramatic	1798288145835	trait_changed	1	{"trait":"Methodical","kind":"positive","was":0,"value":3,"cause":"waking"}
066388961fe4090659e20de55ec5	10	2	bot:dramatic	1798288145835	table_rolled	1	{"dice":[6,6],"rolled_by":"server","table":"interrupt","title":"Interrupt","result":"Escalation","use":"story","for_rule":"B1"}
066388961fe4090659e20de55ec5	11	2	bot:dramatic	1798288145835	table_rolled	1	{"dice":[2],"rolled_by":"server","table":"escalation","title":"Escalation","result":"victory; it's not real","use":"story","for_rule":"B1"}
066388961fe4090659e20de55ec5	12	2	bot:dramatic	1798288145835	table_rolled	1	{"dice":[2],"rolled_by":"server","table":"oddity_a","title":"Oddity, part A","result":"vicious","use":"story","for_rule":"B1"}
066388961fe4090659e20de55ec5	13	2	bot:dramatic	1798288145835	table_rolled	1	{"dice":[1,2],"rolled_by":"server","table":"oddity_b","title":"Oddity, part B","result":"stigmata","use":"story","for_rule":"B1"}
066388961fe4090659e20de55ec5	14	3	bot:dramatic	1798288145839	result_overridden	1	{"metadata":{"plot":"lost-property"},"result_seq":10,"table":"interrupt","title":"Interrupt","result":"an audit","current":true}
066388961fe4090659e20de55ec5	15	4	bot:dramatic	1798288145844	pool_declared	1	{"text":"No. 2. One pair spectacles, steel. Owner, Mr. Underhill, the auditor, who left them on my desk yesterday and was found counting the shelves with his nose. Learned: that the stock is short by a trumpet mouthpiece, a recipe book and a glove. The night porter has the only key after hours, so at six Yusuf will be dismissed for theft.\\n\\nAll three were in my coat, labeled with the owners’ addresses. I could not think how they had got there, but if I turned them out now he would only say that Yusuf had planted them on an injured woman. I would have to take them to their owners, get them signed for, and find out on the way who had really stolen them. I held the spectacles just out of reach, and asked for the night to make inquiries.","lore":[{"id":"underhill","kind":"person","name":"Mr. Underhill","note":"The auditor. Wants the book to balance.","role":"enemy","pronouns":"he"}],"metadata":{"cast":{"underhill":"underhill"},"facts":["did:spectacles","underhill","after:spectacles"],"plot":"lost-property","step":"spectacles"},"question":"Will the auditor let me out until six?","spend":null,"reserve":2,"size":3,"against":["Amnesia"],"penalty":3}
066388961fe4090659e20de55ec5	16	4	bot:dramatic	1798288145844	reserve_changed	1	{"was":7,"value":5,"cause":"spent"}
066388961fe4090659e20de55ec5	17	4	bot:dramatic	1798288145844	pool_rolled	1	{"dice":[5,6,1],"rolled_by":"server","reduced":[5,3,1]}
066388961fe4090659e20de55ec5	18	5	bot:dramatic	1798288145847	question_answered	1	{"text":"He agreed, and issued me a pad of official receipts. But stock cannot leave the premises without a deposit, and I am stock. He kept my shoes. I went out in unclaimed galoshes, both left.\\n\\nYusuf is riding with me, and will wait outside at each stop. He has not asked what is in my coat.","metadata":{"facts":["won:spectacles","forms","deposit"],"plot":"lost-property"},"die":5,"result":"yes","reading":"yes_but","kind":"negative"}
066388961fe4090659e20de55ec5	19	6	bot:dramatic	1798288145850	die_placed	1	{"metadata":{"plot":"lost-property"},"die":5,"trait":"Left my shoes as a deposit","kind":"negative"}
066388961fe4090659e20de55ec5	20	6	bot:dramatic	1798288145850	trait_changed	1	{"trait":"Left my shoes as a deposit","kind":"negative","was":0,"value":1,"cause":"die"}
066388961fe4090659e20de55ec5	26	9	bot:dramatic	1798288145863	trait_eased	1	{"metadata":{"plot":"lost-property"},"trait":"Amnesia"}
066388961fe4090659e20de55ec5	27	9	bot:dramatic	1798288145863	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":3,"value":2,"cause":"eased"}
066388961fe4090659e20de55ec5	28	9	bot:dramatic	1798288145863	table_rolled	1	{"dice":[5,1],"rolled_by":"server","table":"missing_piece","title":"Missing Pieces","result":"gear","use":"story","for_rule":"B15"}
066388961fe4090659e20de55ec5	30	11	bot:dramatic	1798288145875	scene_ended	1	{"metadata":{"plot":"lost-property"},"scene":1,"location":"Canal Street platform"}
066388961fe4090659e20de55ec5	31	11	bot:dramatic	1798288145875	scene_started	1	{"scene":2,"duress":false,"location":"Canal Street platform"}
066388961fe4090659e20de55ec5	32	11	bot:dramatic	1798288145875	table_rolled	1	{"dice":[1,5],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"envy","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	33	11	bot:dramatic	1798288145875	table_rolled	1	{"dice":[5,5],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"mistake","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	34	11	bot:dramatic	1798288145875	table_rolled	1	{"dice":[2,5],"rolled_by":"server","table":"action","title":"Action","result":"challenge","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	35	11	bot:dramatic	1798288145875	table_rolled	1	{"dice":[6],"rolled_by":"server","table":"oddity_a","title":"Oddity, part A","result":"out of place","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	36	11	bot:dramatic	1798288145875	table_rolled	1	{"dice":[1,3],"rolled_by":"server","table":"oddity_b","title":"Oddity, part B","result":"whispering","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	37	12	bot:dramatic	1798288145879	pool_declared	1	{"text":"No. 3. One trumpet mouthpiece, silver. Owner, Calloway, found at one o’clock on the Canal Street platform, playing to a bench. “It’s Miss Try-Next-Friday,” he said, that being what I always tell him. Learned: that he lost it six years ago, the week of an audition, and has never got the same sound from another. He has come to my window every Friday since, and generally stays to play me something. “I had it all planned,” he said. “Dance band, ocean liner, white jacket. But it’s a good platform. You get an echo.” I asked whether I had ever given him any hope. He said that was the thing about me, I always had. I asked for the slow one, and he looked pleased that I knew. I gave him the mouthpiece and an official receipt to sign.","lore":[{"id":"calloway","kind":"person","name":"Calloway","note":"Plays the trumpet at Canal Street.","pronouns":"he"}],"metadata":{"cast":{"calloway":"calloway"},"facts":["did:mouthpiece","calloway","-after:spectacles","after:mouthpiece"],"plot":"lost-property","step":"mouthpiece"},"question":"Will Calloway sign for his mouthpiece?","spend":{"trait":"Methodical","dice":1},"reserve":2,"size":4,"against":["Amnesia"],"penalty":2}
066388961fe4090659e20de55ec5	38	12	bot:dramatic	1798288145879	trait_changed	1	{"trait":"Methodical","kind":"positive","was":3,"value":2,"cause":"spent"}
066388961fe4090659e20de55ec5	39	12	bot:dramatic	1798288145879	reserve_changed	1	{"was":5,"value":3,"cause":"spent"}
066388961fe4090659e20de55ec5	40	12	bot:dramatic	1798288145879	pool_rolled	1	{"dice":[2,6,5,1],"rolled_by":"server","reduced":[2,4,5,1]}
066388961fe4090659e20de55ec5	41	13	bot:dramatic	1798288145882	question_answered	1	{"text":"He signed, and played eight bars, beautifully. Then he noticed that it had no tarnish. Somebody had been polishing it for six years, he said, and he would be sending the auditor a note to ask who.","metadata":{"facts":["won:mouthpiece","horn","complaint"],"plot":"lost-property"},"die":5,"result":"yes","reading":"yes_but","kind":"negative"}
066388961fe4090659e20de55ec5	42	14	bot:dramatic	1798288145885	die_placed	1	{"metadata":{"plot":"lost-property"},"die":5,"trait":"Complained of in writing","kind":"negative"}
066388961fe4090659e20de55ec5	43	14	bot:dramatic	1798288145885	trait_changed	1	{"trait":"Complained of in writing","kind":"negative","was":0,"value":1,"cause":"die"}
066388961fe4090659e20de55ec5	44	15	bot:dramatic	1798288145888	die_placed	1	{"metadata":{"plot":"lost-property"},"die":4,"trait":"Calloway signed","kind":"positive"}
066388961fe4090659e20de55ec5	45	15	bot:dramatic	1798288145888	trait_changed	1	{"trait":"Calloway signed","kind":"positive","was":0,"value":1,"cause":"die"}
066388961fe4090659e20de55ec5	46	16	bot:dramatic	1798288145891	die_placed	1	{"metadata":{"plot":"lost-property"},"die":2,"trait":"A lump on the head","kind":"negative"}
066388961fe4090659e20de55ec5	47	16	bot:dramatic	1798288145891	trait_changed	1	{"trait":"A lump on the head","kind":"negative","was":2,"value":3,"cause":"die"}
066388961fe4090659e20de55ec5	48	17	bot:dramatic	1798288145894	die_placed	1	{"metadata":{"plot":"lost-property"},"die":1,"trait":"Never asks for anything","kind":"negative"}
066388961fe4090659e20de55ec5	49	17	bot:dramatic	1798288145894	trait_changed	1	{"trait":"Never asks for anything","kind":"negative","was":0,"value":1,"cause":"die"}
066388961fe4090659e20de55ec5	50	17	bot:dramatic	1798288145894	table_rolled	1	{"dice":[6,5],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Show a new facet of or drawback to the hero's assets","use":"story","for_rule":"B12"}
066388961fe4090659e20de55ec5	55	20	bot:dramatic	1798288145908	scene_ended	1	{"metadata":{"plot":"lost-property"},"scene":2,"location":"The bakery"}
066388961fe4090659e20de55ec5	56	20	bot:dramatic	1798288145908	scene_started	1	{"scene":3,"duress":false,"location":"The bakery"}
066388961fe4090659e20de55ec5	57	20	bot:dramatic	1798288145908	table_rolled	1	{"dice":[3,3],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"fear","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	58	20	bot:dramatic	1798288145908	table_rolled	1	{"dice":[2,6],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"despair","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	59	20	bot:dramatic	1798288145908	table_rolled	1	{"dice":[4,4],"rolled_by":"server","table":"action","title":"Action","result":"obscure","use":"story","for_rule":"B2"}
066388962b6773eb6722585a4ab0	12	3	player	1798288146262	card_gained	1	{"cause":"setup","card":"a mentor","kind":"ally"}
066388961fe4090659e20de55ec5	60	20	bot:dramatic	1798288145908	table_rolled	1	{"dice":[6],"rolled_by":"server","table":"oddity_a","title":"Oddity, part A","result":"out of place","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	61	20	bot:dramatic	1798288145908	table_rolled	1	{"dice":[4,2],"rolled_by":"server","table":"oddity_b","title":"Oddity, part B","result":"hostility","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	62	21	bot:dramatic	1798288145912	pool_declared	1	{"text":"No. 4. One recipe book, handwritten, foreign. Owner, Mrs. Dragomir, baker, found at half past two, lighting her ovens. It was her mother’s. For twelve years she has been trying to make the plum cake from memory, and bringing each failure to my window on a Friday.\\n\\nShe kissed the book. Then she read the label, which is in my writing. Learned: that it was handed in the morning after she lost it. “Twelve years you have this,” she said, “and you eat my cake, and you say, maybe more cinnamon?” I said yes, and that I had dusted it every week, which did not help. So the thief has been identified. I explained that the porter would be blamed for it.","lore":[{"id":"dragomir","kind":"person","name":"Mrs. Dragomir","note":"A baker, up before everyone.","pronouns":"she"}],"metadata":{"cast":{"dragomir":"dragomir"},"facts":["did:recipes","dragomir","-after:mouthpiece","after:recipes"],"plot":"lost-property","step":"recipes"},"question":"Will Mrs. Dragomir sign, once she has seen the date?","spend":{"trait":"Calloway signed","dice":1},"reserve":3,"size":5,"against":["Amnesia"],"penalty":1}
066388961fe4090659e20de55ec5	63	21	bot:dramatic	1798288145912	trait_changed	1	{"trait":"Calloway signed","kind":"positive","was":1,"value":0,"cause":"spent"}
066388961fe4090659e20de55ec5	64	21	bot:dramatic	1798288145912	reserve_changed	1	{"was":3,"value":0,"cause":"spent"}
066388961fe4090659e20de55ec5	65	21	bot:dramatic	1798288145912	pool_rolled	1	{"dice":[1,4,5,1,5],"rolled_by":"server","reduced":[1,4,4,1,5]}
066388961fe4090659e20de55ec5	87	30	bot:dramatic	1798288145939	scene_ended	1	{"text":"Note. Yusuf has heard from the dispatcher that Mr. Underhill ordered the county van for me before I had even woken up.","metadata":{"facts":["seen:breakthrough"],"plot":"lost-property"},"scene":3,"location":"The uptown local"}
066388961fe4090659e20de55ec5	88	30	bot:dramatic	1798288145939	scene_started	1	{"scene":4,"duress":true,"location":"The uptown local"}
066388961fe4090659e20de55ec5	89	30	bot:dramatic	1798288145939	reserve_changed	1	{"was":0,"value":7,"cause":"refill"}
066388961fe4090659e20de55ec5	90	30	bot:dramatic	1798288145939	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"duress","title":"Duress","result":"force service","use":"story","for_rule":"B4"}
066388961fe4090659e20de55ec5	91	30	bot:dramatic	1798288145939	table_rolled	1	{"dice":[4,4],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"resist","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	92	30	bot:dramatic	1798288145939	table_rolled	1	{"dice":[2,1],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"ice","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	93	30	bot:dramatic	1798288145939	table_rolled	1	{"dice":[5,5],"rolled_by":"server","table":"action","title":"Action","result":"reveal","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	94	30	bot:dramatic	1798288145939	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"oddity_a","title":"Oddity, part A","result":"unexpected","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	95	30	bot:dramatic	1798288145939	table_rolled	1	{"dice":[6,4],"rolled_by":"server","table":"oddity_b","title":"Oddity, part B","result":"touch","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	96	31	bot:dramatic	1798288145943	result_overridden	1	{"metadata":{"plot":"lost-property"},"result_seq":90,"table":"duress","title":"Duress","result":"Barred from the bakery","current":true}
066388961fe4090659e20de55ec5	104	35	bot:dramatic	1798288145958	die_placed	1	{"metadata":{"plot":"lost-property"},"die":5,"trait":"Talked Yusuf out of it","kind":"positive"}
066388961fe4090659e20de55ec5	105	35	bot:dramatic	1798288145958	trait_changed	1	{"trait":"Talked Yusuf out of it","kind":"positive","was":0,"value":1,"cause":"die"}
066388961fe4090659e20de55ec5	106	36	bot:dramatic	1798288145961	die_placed	1	{"metadata":{"plot":"lost-property"},"die":4,"trait":"Seize Fate","kind":"positive"}
066388961fe4090659e20de55ec5	107	36	bot:dramatic	1798288145961	trait_changed	1	{"trait":"Seize Fate","kind":"positive","was":0,"value":1,"cause":"die"}
066388961fe4090659e20de55ec5	108	37	bot:dramatic	1798288145964	die_placed	1	{"metadata":{"plot":"lost-property"},"die":2,"trait":"Night service","kind":"negative"}
066388961fe4090659e20de55ec5	109	37	bot:dramatic	1798288145964	trait_changed	1	{"trait":"Night service","kind":"negative","was":0,"value":1,"cause":"die"}
066388961fe4090659e20de55ec5	110	37	bot:dramatic	1798288145964	table_rolled	1	{"dice":[1,3],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Hurt someone or threaten to","use":"story","for_rule":"B12"}
066388961fe4090659e20de55ec5	111	38	bot:dramatic	1798288145967	trait_eased	1	{"metadata":{"plot":"lost-property"},"trait":"Amnesia"}
066388961fe4090659e20de55ec5	112	38	bot:dramatic	1798288145967	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":3,"value":2,"cause":"eased"}
066388961fe4090659e20de55ec5	113	38	bot:dramatic	1798288145967	table_rolled	1	{"dice":[5,5],"rolled_by":"server","table":"missing_piece","title":"Missing Pieces","result":"pet","use":"story","for_rule":"B15"}
066388961fe4090659e20de55ec5	114	39	bot:dramatic	1798288145971	result_overridden	1	{"text":"Recovered between stations, one memory, old. It is my first day, and I am being taught that anyone can say “a black umbrella.” The true owner is the one who can tell you what is wrong with it.","metadata":{"facts":["stirred:key","did:rule","rule"],"plot":"lost-property"},"result_seq":113,"table":"missing_piece","title":"Missing Pieces","result":"mentor","current":true}
066388961fe4090659e20de55ec5	115	40	bot:dramatic	1798288145974	scene_ended	1	{"metadata":{"plot":"lost-property"},"scene":4,"location":"Mr. Eames’s stoop"}
066388961fe4090659e20de55ec5	116	40	bot:dramatic	1798288145974	scene_started	1	{"scene":5,"duress":false,"location":"Mr. Eames’s stoop"}
066388961fe4090659e20de55ec5	117	40	bot:dramatic	1798288145974	table_rolled	1	{"dice":[3,3],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"fear","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	118	40	bot:dramatic	1798288145974	table_rolled	1	{"dice":[3,1],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"rage","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	86	29	bot:dramatic	1798288145935	story_narrated	1	{"text":"Recovered in the street, one memory, good condition. Yusuf is showing me a photograph of two girls in school blazers too big for them. The fees take half his wages. I have no photograph to show back, so I show him a stuffed owl that came in that day.","metadata":{"facts":["stirred:recipes","did:daughters","daughters"],"plot":"lost-property"}}
066388961fe4090659e20de55ec5	97	32	bot:dramatic	1798288145949	pool_declared	1	{"text":"No. 5. One key, brass, to my bottom drawer, on a porter’s key ring. Returned to Yusuf on the uptown local. I asked what it was doing in my pocket, and whether he knew what I kept in that drawer.\\n\\nLearned: that he has known for years. It was he who unlocked the drawer last night and told me to take those things home to their people. “You only kept from the ones you liked,” he said. “So they’d come back. I thought, it’s not much of a crime.” He has written Mr. Underhill a letter confessing to all three thefts, since he can get other work and I cannot. I asked who would pay for his girls’ school. I could not see why he should do that for me. He said that in his first winter here he had left his immigration papers on a train, and I had walked the tunnel with a lamp until I found them. I had given those back the same night. “You didn’t like me yet,” he said. I told him to tear it up.","metadata":{"facts":["seen:duress","did:key","-after:recipes","after:key"],"plot":"lost-property","step":"key"},"question":"Can I stop Yusuf from taking the blame?","spend":{"trait":"Issued with receipts","dice":1},"reserve":2,"size":4,"against":["Amnesia"],"penalty":3}
066388961fe4090659e20de55ec5	98	32	bot:dramatic	1798288145949	trait_changed	1	{"trait":"Issued with receipts","kind":"positive","was":1,"value":0,"cause":"spent"}
066388961fe4090659e20de55ec5	99	32	bot:dramatic	1798288145949	reserve_changed	1	{"was":7,"value":5,"cause":"spent"}
066388961fe4090659e20de55ec5	100	32	bot:dramatic	1798288145949	pool_rolled	1	{"dice":[5,4,5,5],"rolled_by":"server","reduced":[2,4,5,5]}
066388961fe4090659e20de55ec5	101	33	bot:dramatic	1798288145952	question_answered	1	{"text":"He tore it up, on terms. There is one owner left, and I am not to wait until he reads the label. I am to tell him myself, first thing, in words.","metadata":{"facts":["won:key","torn","promise"],"plot":"lost-property"},"die":5,"result":"yes","reading":"yes_but","kind":"negative"}
066388961fe4090659e20de55ec5	102	34	bot:dramatic	1798288145954	die_placed	1	{"metadata":{"plot":"lost-property"},"die":5,"trait":"Promised to tell him myself","kind":"negative"}
066388961fe4090659e20de55ec5	103	34	bot:dramatic	1798288145954	trait_changed	1	{"trait":"Promised to tell him myself","kind":"negative","was":0,"value":1,"cause":"die"}
066388961fe4090659e20de55ec5	122	41	bot:dramatic	1798288145980	pool_declared	1	{"text":"No. 6. One glove, left, brown. Owner, Mr. Eames, piano tuner, found at half past four on his stoop, with two suitcases. He is taking the six o’clock train, to live at his niece’s. He has asked after this glove every Friday for nineteen years, and has never bought another pair. His left hand is red to the wrist. I asked why he was going, and he said that a man can only make inquiries for so long, and that with the office closing there was nothing to keep him. “I had it all along,” I said, before he could speak. “I kept it so you’d come.”\\n\\nHe hardly listened. He was feeling down inside the thumb, and he drew out a small folded paper. Learned: that there was a paper. “You never looked,” he said. I said that we do not go through people’s things, and that I was sorry.","lore":[{"id":"eames","kind":"person","name":"Mr. Eames","note":"A piano tuner, with one cold hand.","pronouns":"he"}],"metadata":{"cast":{"eames":"eames"},"facts":["did:glove","eames","-after:key","after:glove"],"plot":"lost-property","step":"glove"},"question":"Will Mr. Eames forgive me for the glove?","spend":null,"reserve":2,"size":3,"against":["Amnesia","Promised to tell him myself"],"penalty":3}
066388961fe4090659e20de55ec5	123	41	bot:dramatic	1798288145980	reserve_changed	1	{"was":5,"value":3,"cause":"spent"}
066388961fe4090659e20de55ec5	124	41	bot:dramatic	1798288145980	pool_rolled	1	{"dice":[2,3,6],"rolled_by":"server","reduced":[2,3,3]}
066388961fe4090659e20de55ec5	125	42	bot:dramatic	1798288145988	question_answered	1	{"text":"He said that it was rather late to be sorry, and that he had packed his pen. He gave me the paper, since it was addressed to me, and went to find a cab. His ticket was in his hatband: track nine, car four.","metadata":{"facts":["failed:glove","car"],"plot":"lost-property"},"die":3,"result":"no","reading":"no_but","kind":"positive"}
066388961fe4090659e20de55ec5	126	43	bot:dramatic	1798288145991	die_placed	1	{"metadata":{"plot":"lost-property"},"die":3,"trait":"Saw his ticket","kind":"positive"}
066388961fe4090659e20de55ec5	127	43	bot:dramatic	1798288145991	trait_changed	1	{"trait":"Saw his ticket","kind":"positive","was":0,"value":1,"cause":"die"}
066388961fe4090659e20de55ec5	128	44	bot:dramatic	1798288145995	die_placed	1	{"metadata":{"plot":"lost-property"},"die":3,"trait":"Night service","kind":"negative"}
066388961fe4090659e20de55ec5	129	44	bot:dramatic	1798288145995	trait_changed	1	{"trait":"Night service","kind":"negative","was":1,"value":2,"cause":"die"}
066388961fe4090659e20de55ec5	130	45	bot:dramatic	1798288145998	die_placed	1	{"metadata":{"plot":"lost-property"},"die":2,"trait":"Night service","kind":"negative"}
066388961fe4090659e20de55ec5	131	45	bot:dramatic	1798288145998	trait_changed	1	{"trait":"Night service","kind":"negative","was":2,"value":3,"cause":"die"}
066388961fe4090659e20de55ec5	132	45	bot:dramatic	1798288145998	mark_earned	1	{"marks":1,"negative":15,"positive":6}
066388961fe4090659e20de55ec5	133	45	bot:dramatic	1798288145998	table_rolled	1	{"dice":[6,5],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Show a new facet of or drawback to the hero's assets","use":"story","for_rule":"B12"}
066388961fe4090659e20de55ec5	150	51	bot:dramatic	1798288146020	die_placed	1	{"metadata":{"plot":"lost-property"},"die":5,"trait":"Signed away my pension","kind":"negative"}
066388961fe4090659e20de55ec5	151	51	bot:dramatic	1798288146020	trait_changed	1	{"trait":"Signed away my pension","kind":"negative","was":0,"value":1,"cause":"die"}
066388961fe4090659e20de55ec5	152	52	bot:dramatic	1798288146028	die_placed	1	{"metadata":{"plot":"lost-property"},"die":5,"trait":"Cleared Yusuf","kind":"positive"}
066388961fe4090659e20de55ec5	153	52	bot:dramatic	1798288146028	trait_changed	1	{"trait":"Cleared Yusuf","kind":"positive","was":0,"value":1,"cause":"die"}
066388961fe4090659e20de55ec5	154	53	bot:dramatic	1798288146031	die_placed	1	{"metadata":{"plot":"lost-property"},"die":4,"trait":"Seize Fate","kind":"positive"}
066388961fe4090659e20de55ec5	155	53	bot:dramatic	1798288146031	trait_changed	1	{"trait":"Seize Fate","kind":"positive","was":1,"value":2,"cause":"die"}
066388961fe4090659e20de55ec5	119	40	bot:dramatic	1798288145974	table_rolled	1	{"dice":[4,2],"rolled_by":"server","table":"action","title":"Action","result":"confront","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	120	40	bot:dramatic	1798288145974	table_rolled	1	{"dice":[1],"rolled_by":"server","table":"oddity_a","title":"Oddity, part A","result":"inexplicable","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	121	40	bot:dramatic	1798288145974	table_rolled	1	{"dice":[4,1],"rolled_by":"server","table":"oddity_b","title":"Oddity, part B","result":"static","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	134	46	bot:dramatic	1798288146002	trait_eased	1	{"metadata":{"plot":"lost-property"},"trait":"Amnesia"}
066388961fe4090659e20de55ec5	135	46	bot:dramatic	1798288146002	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":2,"value":1,"cause":"eased"}
066388961fe4090659e20de55ec5	136	46	bot:dramatic	1798288146002	table_rolled	1	{"dice":[6,5],"rolled_by":"server","table":"missing_piece","title":"Missing Pieces","result":"pet","use":"story","for_rule":"B15"}
066388961fe4090659e20de55ec5	137	47	bot:dramatic	1798288146006	result_overridden	1	{"text":"Recovered at the curb, one memory, much handled. Mr. Eames is waiting while I pretend to search the shelves. He hums when he waits, always the one note, the A that he tunes from. I used to search for a good ten minutes.","metadata":{"facts":["stirred:glove","did:hum","hum"],"plot":"lost-property"},"result_seq":136,"table":"missing_piece","title":"Missing Pieces","result":"lover","current":true}
066388961fe4090659e20de55ec5	138	48	bot:dramatic	1798288146009	scene_ended	1	{"metadata":{"plot":"lost-property"},"scene":5,"location":"The Lost Property Office"}
066388961fe4090659e20de55ec5	139	48	bot:dramatic	1798288146009	scene_started	1	{"scene":6,"duress":false,"location":"The Lost Property Office"}
066388961fe4090659e20de55ec5	140	48	bot:dramatic	1798288146009	table_rolled	1	{"dice":[1,1],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"capture","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	141	48	bot:dramatic	1798288146009	table_rolled	1	{"dice":[1,6],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"self-interest","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	142	48	bot:dramatic	1798288146009	table_rolled	1	{"dice":[6,3],"rolled_by":"server","table":"action","title":"Action","result":"flee","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	143	48	bot:dramatic	1798288146009	table_rolled	1	{"dice":[2],"rolled_by":"server","table":"oddity_a","title":"Oddity, part A","result":"vicious","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	144	48	bot:dramatic	1798288146009	table_rolled	1	{"dice":[1,3],"rolled_by":"server","table":"oddity_b","title":"Oddity, part B","result":"whispering","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	145	49	bot:dramatic	1798288146012	pool_declared	1	{"text":"No. 7. One rubber stamp, NOTHING YET, property of the subway. Returned to Mr. Underhill at half past five, with my resignation. I said that I had taken all three articles myself. I had not got all three signatures, but I laid down what I had. Mr. Underhill said that, signed for or not, the goods had been taken, and his form required a culprit. I added that the baker would confirm my character, at some volume. Calloway’s note had come, asking who had been polishing his mouthpiece, and I produced the tin from my desk. Yusuf stood by the door and, with an effort, said nothing.\\n\\nLearned: that the audit form has a box for motive. “A porter would sell them,” Mr. Underhill said. “What would you want with one glove?” I said that as long as I had it, somebody would come and ask for me on Friday.","metadata":{"facts":["did:stamp","-after:glove","after:stamp"],"plot":"lost-property","step":"stamp"},"question":"Will the auditor believe that it was me?","spend":{"trait":"Talked Yusuf out of it","dice":1},"reserve":3,"size":5,"against":["Amnesia","Complained of in writing"],"penalty":2}
066388961fe4090659e20de55ec5	146	49	bot:dramatic	1798288146012	trait_changed	1	{"trait":"Talked Yusuf out of it","kind":"positive","was":1,"value":0,"cause":"spent"}
066388961fe4090659e20de55ec5	147	49	bot:dramatic	1798288146012	reserve_changed	1	{"was":3,"value":0,"cause":"spent"}
066388961fe4090659e20de55ec5	148	49	bot:dramatic	1798288146012	pool_rolled	1	{"dice":[4,5,5,2,5],"rolled_by":"server","reduced":[4,3,5,2,5]}
066388961fe4090659e20de55ec5	149	50	bot:dramatic	1798288146016	question_answered	1	{"text":"He would believe it if it cost me something, he said, as people seldom lie at their own expense. I signed away thirty years’ pension. He ruled a line through Yusuf’s name.","metadata":{"facts":["won:stamp","cleared","pension"],"plot":"lost-property"},"die":5,"result":"yes","reading":"yes_but","kind":"negative"}
066388961fe4090659e20de55ec5	182	61	bot:dramatic	1798288146076	pool_declared	1	{"text":"No. 8. Loss reported, by the clerk. It is the first time I have been on this side of the form. I could not run to the terminal in two left galoshes. It took me four minutes to get its stationmaster on the telephone. I said that I had lost a man, about five foot seven. I said to try track nine, car four. “Lady, they all look like that,” he said. But the true owner can say what is wrong with an article, so I told him: one hand redder than the other, and no idea when to give up. I said that he would be humming an A. I said that he was needed for supper.","metadata":{"facts":["did:report","-after:stamp","after:report"],"plot":"lost-property","step":"report"},"question":"Can I get word to Mr. Eames before his train leaves?","spend":{"trait":"Saw his ticket","dice":1},"reserve":2,"size":4,"against":["Left my shoes as a deposit"],"penalty":1}
066388961fe4090659e20de55ec5	183	61	bot:dramatic	1798288146076	trait_changed	1	{"trait":"Saw his ticket","kind":"positive","was":1,"value":0,"cause":"spent"}
066388961fe4090659e20de55ec5	184	61	bot:dramatic	1798288146076	reserve_changed	1	{"was":7,"value":5,"cause":"spent"}
066388961fe4090659e20de55ec5	185	61	bot:dramatic	1798288146076	pool_rolled	1	{"dice":[6,5,5,6],"rolled_by":"server","reduced":[5,5,5,6]}
066388961fe4090659e20de55ec5	186	62	bot:dramatic	1798288146081	question_answered	1	{"text":"There was a long wait, full of pigeons. Then somebody picked up the receiver and breathed. “It has turned up,” I said. I heard two suitcases being set down.","metadata":{"facts":["won:report","found"],"plot":"lost-property"},"die":6,"result":"yes","reading":"yes","kind":"positive"}
066388961fe4090659e20de55ec5	187	63	bot:dramatic	1798288146085	die_placed	1	{"metadata":{"plot":"lost-property"},"die":6,"trait":"Seize Fate","kind":"positive"}
066388961fe4090659e20de55ec5	188	63	bot:dramatic	1798288146085	trait_changed	1	{"trait":"Seize Fate","kind":"positive","was":2,"value":3,"cause":"die"}
066388961fe4090659e20de55ec5	156	54	bot:dramatic	1798288146035	die_placed	1	{"metadata":{"plot":"lost-property"},"die":3,"trait":"Signed away my pension","kind":"negative"}
066388961fe4090659e20de55ec5	157	54	bot:dramatic	1798288146035	trait_changed	1	{"trait":"Signed away my pension","kind":"negative","was":1,"value":2,"cause":"die"}
066388961fe4090659e20de55ec5	158	55	bot:dramatic	1798288146039	die_placed	1	{"metadata":{"plot":"lost-property"},"die":2,"trait":"Signed away my pension","kind":"negative"}
066388961fe4090659e20de55ec5	159	55	bot:dramatic	1798288146039	trait_changed	1	{"trait":"Signed away my pension","kind":"negative","was":2,"value":3,"cause":"die"}
066388961fe4090659e20de55ec5	160	55	bot:dramatic	1798288146039	table_rolled	1	{"dice":[3,4],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Tempt or provoke a reaction","use":"story","for_rule":"B12"}
066388961fe4090659e20de55ec5	161	55	bot:dramatic	1798288146039	reserve_emptied	1	{}
066388961fe4090659e20de55ec5	162	56	bot:dramatic	1798288146048	trait_eased	1	{"metadata":{"plot":"lost-property"},"trait":"Amnesia"}
066388961fe4090659e20de55ec5	163	56	bot:dramatic	1798288146048	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":1,"value":0,"cause":"eased"}
066388961fe4090659e20de55ec5	164	56	bot:dramatic	1798288146048	table_rolled	1	{"dice":[5,1],"rolled_by":"server","table":"missing_piece","title":"Missing Pieces","result":"gear","use":"story","for_rule":"B15"}
066388961fe4090659e20de55ec5	165	56	bot:dramatic	1798288146048	amnesia_cleared	1	{"trait":"Amnesia","times":2}
066388961fe4090659e20de55ec5	166	56	bot:dramatic	1798288146048	denouement_began	1	{}
066388961fe4090659e20de55ec5	167	56	bot:dramatic	1798288146048	table_rolled	1	{"dice":[5,6],"rolled_by":"server","table":"big_reveal","title":"Big Reveal","result":"it's all your fault","use":"story","for_rule":"B17"}
066388961fe4090659e20de55ec5	168	56	bot:dramatic	1798288146048	table_rolled	1	{"dice":[1,6],"rolled_by":"server","table":"ending_keyword","title":"Keywords to End Things","result":"last chance","use":"story","for_rule":"B17"}
066388961fe4090659e20de55ec5	169	56	bot:dramatic	1798288146048	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"escalation","title":"Escalation","result":"real bad guy revealed","use":"story","for_rule":"B17"}
066388961fe4090659e20de55ec5	170	57	bot:dramatic	1798288146054	result_overridden	1	{"text":"Recovered at my desk, one memory, in some ten thousand copies. A room, a chop, one plate. I did not know that there were so many evenings, or that they could be stored so flat.","metadata":{"facts":["stirred:stamp","did:supper","plate"],"plot":"lost-property"},"result_seq":164,"table":"missing_piece","title":"Missing Pieces","result":"home","current":true}
066388961fe4090659e20de55ec5	171	58	bot:dramatic	1798288146058	result_overridden	1	{"metadata":{"plot":"lost-property"},"result_seq":169,"table":"escalation","title":"Escalation","result":"the county van arrives","current":true}
066388961fe4090659e20de55ec5	172	59	bot:dramatic	1798288146065	scene_ended	1	{"text":"Recovered, the remainder. I am Thelma Rudnick. I set out last night to return three things, lost my nerve, and rode past all three stops, twice. When I finally stood up, the train braked. That accounts for the lump.\\n\\nTen to six. The county van is outside. Having nothing left in my pockets but Mr. Eames’s paper, I have read it. It is nineteen years old. “To the lady at the window. I have not really lost this glove. I could not think how else to ask. Would you have supper with me? If not, only say it has not turned up, and I will understand.” I have turned him down nearly a thousand times, with a rubber stamp.","metadata":{"facts":["seen:denouement"],"plot":"lost-property"},"scene":6,"location":"The Lost Property Office"}
066388961fe4090659e20de55ec5	173	59	bot:dramatic	1798288146065	scene_started	1	{"scene":7,"duress":true,"location":"The Lost Property Office"}
066388961fe4090659e20de55ec5	174	59	bot:dramatic	1798288146065	reserve_changed	1	{"was":0,"value":7,"cause":"refill"}
066388961fe4090659e20de55ec5	175	59	bot:dramatic	1798288146065	table_rolled	1	{"dice":[1],"rolled_by":"server","table":"duress","title":"Duress","result":"pain","use":"story","for_rule":"B4"}
066388961fe4090659e20de55ec5	176	59	bot:dramatic	1798288146065	table_rolled	1	{"dice":[1,2],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"revenge","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	177	59	bot:dramatic	1798288146065	table_rolled	1	{"dice":[5,4],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"betrayal","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	178	59	bot:dramatic	1798288146065	table_rolled	1	{"dice":[3,2],"rolled_by":"server","table":"action","title":"Action","result":"obsess","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	179	59	bot:dramatic	1798288146065	table_rolled	1	{"dice":[2],"rolled_by":"server","table":"oddity_a","title":"Oddity, part A","result":"vicious","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	180	59	bot:dramatic	1798288146065	table_rolled	1	{"dice":[5,5],"rolled_by":"server","table":"oddity_b","title":"Oddity, part B","result":"knife","use":"story","for_rule":"B2"}
066388961fe4090659e20de55ec5	181	60	bot:dramatic	1798288146072	result_overridden	1	{"metadata":{"plot":"lost-property"},"result_seq":175,"table":"duress","title":"Duress","result":"Signed away my pension","current":true}
066388961fe4090659e20de55ec5	189	64	bot:dramatic	1798288146092	die_placed	1	{"metadata":{"plot":"lost-property"},"die":5,"trait":"Methodical","kind":"positive"}
066388961fe4090659e20de55ec5	190	64	bot:dramatic	1798288146092	trait_changed	1	{"trait":"Methodical","kind":"positive","was":2,"value":3,"cause":"die"}
066388961fe4090659e20de55ec5	191	65	bot:dramatic	1798288146097	die_placed	1	{"metadata":{"plot":"lost-property"},"die":5,"trait":"Describes things exactly","kind":"positive"}
066388961fe4090659e20de55ec5	192	65	bot:dramatic	1798288146097	trait_changed	1	{"trait":"Describes things exactly","kind":"positive","was":0,"value":1,"cause":"die"}
066388961fe4090659e20de55ec5	196	67	bot:dramatic	1798288146108	outcome_bought	1	{"text":"Lump on head examined by the county’s driver, who has seen worse, and says that the article is sound.","metadata":{"facts":["seen:survive"],"plot":"lost-property"},"outcome":"survive","price":1}
066388961fe4090659e20de55ec5	197	67	bot:dramatic	1798288146108	trait_changed	1	{"trait":"Seize Fate","kind":"positive","was":3,"value":2,"cause":"outcome"}
066388962b6773eb6722585a4ab0	11	3	player	1798288146262	table_rolled	1	{"dice":[3],"rolled_by":"server","table":"ally","title":"Allies","result":"a mentor","use":"sheet","for_rule":"S3"}
066388961fe4090659e20de55ec5	193	66	bot:dramatic	1798288146101	die_placed	1	{"metadata":{"plot":"lost-property"},"die":5,"trait":"Describes things exactly","kind":"positive"}
066388961fe4090659e20de55ec5	194	66	bot:dramatic	1798288146101	trait_changed	1	{"trait":"Describes things exactly","kind":"positive","was":1,"value":2,"cause":"die"}
066388961fe4090659e20de55ec5	195	66	bot:dramatic	1798288146101	table_rolled	1	{"dice":[1,6],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Expose a weakness or past mistake's consequences","use":"story","for_rule":"B12"}
066388961fe4090659e20de55ec5	198	68	bot:dramatic	1798288146112	game_finished	1	{"text":"No. 1, continued. The van was kept waiting by Yusuf, who has his job, and who could not seem to get a hamper out of its way. At twenty past six Mr. Eames came down the stairs. Mr. Underhill said that a claimant must describe the article.\\n\\n“She’s sly,” said Mr. Eames, “and she has wasted a great deal of my time. She looks on the top shelf for things she knows aren’t there, and she goes up on one foot to do it.” Mr. Underhill said that this appeared to be the one. I mentioned that it came with no pension. Mr. Eames was already taking off his glove to sign.\\n\\nReceived since, one slice of plum cake, with no note. She has got it right at last. It was not cinnamon. One tag, cardboard, signed. It ought to be filed with the receipt, but I am keeping it. I enter the fact here, so that anyone who wants it will know where it is.","lore":[{"id":"claim","status":"closed"},{"id":"hero","kind":"person","name":"Thelma Rudnick","role":"hero","pronouns":"she"}],"metadata":{"cast":{"hero":"hero"},"ending":"claimed","facts":["did:claimed","-claim","seen:ending","hero","seen:closing"],"plot":"lost-property"},"kind":"remembered","outcomes":["survive"]}
066388962802aebf6ce9c02ca7be	5	3	player	1798288146191	table_rolled	1	{"text":"A ghoul.","dice":[7],"rolled_by":"player","table":"person","title":"People","result":"a ghost","use":"inspiration","for_rule":null}
066388962b6773eb6722585a4ab0	70	24	player	1798288146393	seed_changed	1	{"seed":"orphan"}
066388962b6773eb6722585a4ab0	71	25	player	1798288146401	benefit_requested	1	{}
066388962b6773eb6722585a4ab0	72	25	player	1798288146401	choice_rolled	1	{"dice":[2],"rolled_by":"server","among":["condition","bonus","currency"],"result":"bonus"}
066388962b6773eb6722585a4ab0	73	25	player	1798288146401	benefit_chosen	1	{"benefit":"bonus"}
066388962c18b7dd9cf45df8a5de	6	3	bot:dramatic	1798288146497	card_gained	1	{"lore":[{"id":"booth","kind":"thing","name":"my booth"}],"metadata":{"cast":{"booth":"booth"},"facts":["booth"],"plot":"paid-attendance"},"cause":"setup","card":"my booth","kind":"resource"}
066388962c18b7dd9cf45df8a5de	10	5	bot:dramatic	1798288146511	beat_advanced	1	{"text":"Good afternoon, ladies and gentlemen. I was the announcer at Millers Park, and I only know one way to tell a thing, so I will be giving the score.\\n\\nMoose Jablonski caught sixteen seasons for us, until a bucket of lime for the foul lines went up in his face and blinded him. We gave him a benefit night, all proceeds to Moose. Every seat was sold. I asked the crowd to stand in perfect silence while he came out, as a mark of respect, and they did it beautifully.\\n\\nI led him to the plate. “How’s the house, Sully?” he whispered. The silence had been the idea of Mr. Harkness, the owner, who had also given me five hundred dollars and the answer to that question. I looked at six thousand people. “Empty, Moose,” I said. He asked to be taken home, and we were in the cab before anybody had made a sound. He signed a ball for me on the way home, for coming.","lore":[{"id":"moose","kind":"person","name":"Moose Jablonski","note":"Caught sixteen seasons. Wants no pity.","pronouns":"he"},{"id":"harkness","kind":"person","name":"Mr. Harkness","note":"Owns the Millers, and counts the gate himself.","role":"enemy","pronouns":"he"},{"id":"baseball","kind":"thing","name":"The signed ball","note":"The writing runs off over the stitches."},{"id":"count","kind":"thread","name":"Will Moose believe that they came?"}],"metadata":{"cast":{"baseball":"baseball","count":"count","harkness":"harkness","moose":"moose"},"facts":["seen:opening","moose","harkness","baseball","count","seen:setup.1","past:setup.1"],"plot":"paid-attendance"},"sequence":"setup","beat":2,"title":"The lesson","picks":{"lesson":"one voice is not a crowd"}}
066388962802aebf6ce9c02ca7be	1	0	player	1798288146170	session_started	1	{"game":"six-feet-under","rules_version":1,"seed":"own","dice_mode":"manual_all","tables":{"omen":{"title":"Omens","entries":["A crow",{"text":"Fog","weight":10}],"dice":"2d6"},"person":{"title":"People","entries":[{"text":"a tinker","weight":2},{"text":"a spy","weight":4},"a ghost"],"credit":"Folk, by Ann"}},"avoid":["a spy","abuse"],"options":{}}
066388962802aebf6ce9c02ca7be	2	0	player	1798288146170	sequence_started	1	{"sequence":"setup","stage":1,"bought":false,"core_owed":true,"due":[]}
066388962802aebf6ce9c02ca7be	6	4	player	1798288146196	story_narrated	1	{"text":"No.","lore":[{"id":"person-quill","role":null,"status":"dead"}]}
066388962802aebf6ce9c02ca7be	7	4	player	1798288146202	lore_changed	1	{"lore":[{"id":"thing-a-key","removed":true},{"id":"thread-who-lit-it","status":"closed"}]}
066388962802aebf6ce9c02ca7be	9	4	player	1798288146224	text_amended	1	{"text":"Night.","seq":1}
066388962802aebf6ce9c02ca7be	11	5	player	1798288146239	command_undone	1	{"undone_command":4,"back_to":5}
066388962b6773eb6722585a4ab0	1	0	player	1798288146245	session_started	1	{"game":"six-feet-under","rules_version":1,"seed":"parent","dice_mode":"server","options":{}}
066388962b6773eb6722585a4ab0	2	0	player	1798288146245	sequence_started	1	{"sequence":"setup","stage":1,"bought":false,"core_owed":true,"due":[]}
066388962b6773eb6722585a4ab0	3	1	player	1798288146252	hero_created	1	{"name":"Café","secret":"I let someone else take the fall.","picks":{"adjective":"brilliant","occupation":"detective","does":"know people","approach":"distraction","world_nature":"uncaring","mcguffin":"proof","want":"redemption","crime":"torture","person":"searcher","starting_condition":"angry"},"positive_words":["greedy","two-fisted","passionate","stubborn","haunted","cynical","gutsy"],"negative_words":["decisive"]}
066388962b6773eb6722585a4ab0	4	1	player	1798288146252	reserve_changed	1	{"cause":"setup","was":0,"value":1}
066388962b6773eb6722585a4ab0	5	1	player	1798288146252	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"setup_location","title":"Setup locations","result":"my office","use":"story","for_rule":"S5"}
066388962b6773eb6722585a4ab0	6	2	player	1798288146257	card_requested	1	{"text":"So it goes.","cause":"setup","kind":"ally","card":null}
066388962b6773eb6722585a4ab0	7	2	player	1798288146257	table_rolled	1	{"dice":[4],"rolled_by":"server","table":"ally","title":"Allies","result":"an ally","use":"sheet","for_rule":"S3"}
066388962b6773eb6722585a4ab0	8	2	player	1798288146257	card_gained	1	{"cause":"setup","card":"an ally","kind":"ally"}
066388962b6773eb6722585a4ab0	9	3	player	1798288146262	card_requested	1	{"text":"So it goes.","cause":"setup","kind":null,"card":null}
066388962b6773eb6722585a4ab0	10	3	player	1798288146262	choice_rolled	1	{"dice":[1],"rolled_by":"server","among":["ally","resource"],"result":"ally"}
066388962802aebf6ce9c02ca7be	3	1	player	1798288146181	table_requested	1	{"text":"Who?","lore":[{"id":"person-quill","kind":"person","name":"Quill","note":"Là-bas ☂","role":"ally","pronouns":"they"},{"id":"place-the-pier","kind":"place","name":"The pier"},{"id":"thing-a-key","kind":"thing","name":"A key"},{"id":"thread-who-lit-it","kind":"thread","name":"Who lit it?"}],"table":"person","title":"People"}
066388962802aebf6ce9c02ca7be	4	2	player	1798288146187	table_missed	1	{"metadata":{"app":{"tries":[1,0.5,null]}},"dice":[3],"rolled_by":"player","table":"person","title":"People"}
066388962802aebf6ce9c02ca7be	8	4	player	1798288146216	text_amended	1	{"text":"A ghost.","seq":5}
066388962802aebf6ce9c02ca7be	10	4	player	1798288146232	text_amended	1	{"text":"","seq":1}
066388962c18b7dd9cf45df8a5de	3	1	bot:dramatic	1798288146489	hero_created	1	{"lore":[{"id":"hero","kind":"person","name":"Sully","role":"hero","pronouns":"he"}],"metadata":{"begins":true,"cast":{"hero":"hero"},"facts":["hero"],"plot":"paid-attendance"},"name":"Sully","secret":"I told a blind man that a full park was empty.","picks":{"adjective":"resourceful","occupation":"ballpark announcer","does":"call the score","approach":"distraction","world_nature":"uncaring","mcguffin":"the true attendance","want":"to be believed","crime":"embezzle","person":"an ally","setup_location":"a room over a laundry","starting_condition":"sleepless"},"positive_words":["carrying voice","good with figures","well liked"],"negative_words":["says what he is handed"]}
066388962c18b7dd9cf45df8a5de	4	1	bot:dramatic	1798288146489	reserve_changed	1	{"cause":"setup","was":0,"value":1}
066388962c18b7dd9cf45df8a5de	5	2	bot:dramatic	1798288146494	card_gained	1	{"lore":[{"id":"eddie","kind":"person","name":"Eddie","note":"The scoreboard boy.","role":"ally","pronouns":"he"}],"metadata":{"cast":{"eddie":"eddie"},"facts":["eddie"],"plot":"paid-attendance"},"cause":"setup","card":"Eddie","kind":"ally"}
066388962c18b7dd9cf45df8a5de	7	4	bot:dramatic	1798288146505	card_gained	1	{"lore":[{"id":"blazer","kind":"thing","name":"my club blazer"}],"metadata":{"cast":{"blazer":"blazer"},"facts":["blazer"],"plot":"paid-attendance"},"cause":"setup","card":"my club blazer","kind":"resource"}
066388962c18b7dd9cf45df8a5de	8	4	bot:dramatic	1798288146505	beat_advanced	1	{"sequence":"setup","beat":1,"title":"Opening image","picks":{}}
066388962c18b7dd9cf45df8a5de	9	4	bot:dramatic	1798288146505	event_noted	1	{"slot":11,"note":"Opening Image"}
066388962c18b7dd9cf45df8a5de	15	8	bot:dramatic	1798288146528	roll_accepted	1	{"text":"“Bring me a number, and not from a friend, and I’ll put my shoes on,” he said. I was so glad that I patted his head. He threw the water glass at my voice, and split my ear. He still had the arm.\\n\\nTruth one, Management nothing.","metadata":{"facts":["won:room","bet","harmed"],"plot":"paid-attendance"}}
066388962c18b7dd9cf45df8a5de	16	8	bot:dramatic	1798288146528	roll_settled	1	{"result":"partial"}
066388962c18b7dd9cf45df8a5de	17	8	bot:dramatic	1798288146528	core_challenge_settled	1	{"won":true,"coin":1,"debt":0}
066388962c18b7dd9cf45df8a5de	18	8	bot:dramatic	1798288146528	callback_rolled	1	{"dice":[3,1],"rolled_by":"server","slot":31,"note":null}
066388962c18b7dd9cf45df8a5de	19	8	bot:dramatic	1798288146528	event_noted	1	{"slot":12,"note":"The Setup's Core Challenge"}
066388961c9d9d0af7795663a870	16	10	player	1798288146553	hero_woke	1	{"lore":[{"id":"person-quill","role":null,"status":"dead"}],"metadata":{"n":1},"starting_trait":null}
066388962b6773eb6722585a4ab0	13	4	player	1798288146267	result_overridden	1	{"result_seq":5,"table":"setup_location","title":"Setup locations","result":"something else","current":true}
066388962b6773eb6722585a4ab0	14	5	player	1798288146272	card_requested	1	{"text":"Café","cause":"setup","kind":null,"card":null}
066388962b6773eb6722585a4ab0	15	5	player	1798288146272	choice_rolled	1	{"dice":[1],"rolled_by":"server","among":["ally","resource"],"result":"ally"}
066388962b6773eb6722585a4ab0	16	5	player	1798288146272	table_rolled	1	{"dice":[1],"rolled_by":"server","table":"ally","title":"Allies","result":"a lover","use":"sheet","for_rule":"S3"}
066388962b6773eb6722585a4ab0	17	5	player	1798288146272	card_gained	1	{"cause":"setup","card":"a lover","kind":"ally"}
066388962b6773eb6722585a4ab0	18	5	player	1798288146272	beat_advanced	1	{"sequence":"setup","beat":1,"title":"Opening image","picks":{}}
066388962b6773eb6722585a4ab0	19	5	player	1798288146272	event_noted	1	{"slot":11,"note":"Opening Image"}
066388962b6773eb6722585a4ab0	20	6	player	1798288146278	beat_advanced	1	{"sequence":"setup","beat":2,"title":"The lesson","picks":{"lesson":"work smarter, not harder"}}
066388962b6773eb6722585a4ab0	21	7	player	1798288146283	beat_advanced	1	{"sequence":"setup","beat":3,"title":"Catalyst","picks":{}}
066388962b6773eb6722585a4ab0	22	7	player	1798288146283	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"catalyst","title":"Catalyst","result":"meet the client","use":"story","for_rule":"S17"}
066388962b6773eb6722585a4ab0	23	8	player	1798288146289	beat_advanced	1	{"sequence":"setup","beat":4,"title":"The choice","picks":{}}
066388962b6773eb6722585a4ab0	24	9	player	1798288146295	roll_declared	1	{"action":"I push my luck.","am":false,"does":true,"word":"decisive","condition":null,"card":"an ally","reserve":1,"bonus_forward":false,"bonus":4,"core":false,"hindered_by":null,"resolves":null}
066388962b6773eb6722585a4ab0	25	9	player	1798288146295	card_checked	1	{"card":"an ally"}
066388962b6773eb6722585a4ab0	26	9	player	1798288146295	dice_rolled	1	{"dice":[6,5],"rolled_by":"server","bonus":4,"total":15,"result":"success"}
066388962b6773eb6722585a4ab0	27	10	player	1798288146300	result_overridden	1	{"result_seq":5,"table":"setup_location","title":"Setup locations","result":"something else","current":true}
066388962b6773eb6722585a4ab0	28	11	player	1798288146305	roll_accepted	1	{}
066388962b6773eb6722585a4ab0	29	11	player	1798288146305	roll_settled	1	{"result":"success"}
066388962b6773eb6722585a4ab0	30	11	player	1798288146305	reserve_changed	1	{"cause":"roll","was":1,"value":0}
066388962b6773eb6722585a4ab0	31	12	player	1798288146310	benefit_requested	1	{}
066388962b6773eb6722585a4ab0	32	12	player	1798288146310	choice_rolled	1	{"dice":[2],"rolled_by":"server","among":["uncheck_ally","condition","bonus","currency"],"result":"condition"}
066388962b6773eb6722585a4ab0	33	12	player	1798288146310	benefit_chosen	1	{"benefit":"condition"}
066388962b6773eb6722585a4ab0	34	13	player	1798288146315	condition_gained	1	{"text":"Café","cause":"benefit","condition":"shaken"}
066388962b6773eb6722585a4ab0	35	14	player	1798288146321	roll_declared	1	{"action":"I push my luck.","am":false,"does":false,"word":"gutsy","condition":"shaken","card":"a lover","reserve":0,"bonus_forward":false,"bonus":3,"core":true,"hindered_by":null,"resolves":null}
066388962b6773eb6722585a4ab0	36	14	player	1798288146321	card_checked	1	{"card":"a lover"}
066388962b6773eb6722585a4ab0	37	14	player	1798288146321	dice_rolled	1	{"dice":[4,6],"rolled_by":"server","bonus":3,"total":13,"result":"success"}
066388962b6773eb6722585a4ab0	38	15	player	1798288146326	roll_accepted	1	{"hindered_by":"shaken"}
066388962b6773eb6722585a4ab0	39	15	player	1798288146326	roll_settled	1	{"result":"partial"}
066388962b6773eb6722585a4ab0	40	15	player	1798288146326	core_challenge_settled	1	{"won":true,"coin":1,"debt":0}
066388962b6773eb6722585a4ab0	41	15	player	1798288146326	event_noted	1	{"slot":12,"note":"The Setup's Core Challenge"}
066388962b6773eb6722585a4ab0	42	16	player	1798288146331	benefit_requested	1	{}
066388962b6773eb6722585a4ab0	43	16	player	1798288146331	choice_rolled	1	{"dice":[3],"rolled_by":"server","among":["uncheck_ally","condition","bonus","currency"],"result":"bonus"}
066388962b6773eb6722585a4ab0	44	16	player	1798288146331	benefit_chosen	1	{"benefit":"bonus"}
066388962b6773eb6722585a4ab0	45	17	player	1798288146339	world_move_called	1	{"move":null,"target":null,"hard":false,"card":"an ally","complication":"Café"}
066388962b6773eb6722585a4ab0	46	17	player	1798288146339	table_rolled	1	{"dice":[4],"rolled_by":"server","table":"world_move","title":"World moves","result":"take something away","use":"sheet","for_rule":"S12"}
066388962b6773eb6722585a4ab0	47	17	player	1798288146339	table_rolled	1	{"dice":[2],"rolled_by":"server","table":"world_target","title":"The World targets","result":"some other goal","use":"sheet","for_rule":"S12"}
066388962b6773eb6722585a4ab0	48	17	player	1798288146339	threat_hung	1	{"move":"take something away","target":"some other goal","card":"an ally","complication":"Café"}
066388962b6773eb6722585a4ab0	49	18	player	1798288146344	table_requested	1	{"table":"world_nature","title":"The World is"}
066388962b6773eb6722585a4ab0	50	18	player	1798288146344	table_rolled	1	{"dice":[3],"rolled_by":"server","table":"world_nature","title":"The World is","result":"out to get you","use":"inspiration","for_rule":null}
066388962b6773eb6722585a4ab0	51	19	player	1798288146349	sequence_ended	1	{"sequence":"setup","next":"interlude","buying":false,"picks":{"subplot_person":"mentor"}}
066388962b6773eb6722585a4ab0	52	19	player	1798288146349	world_move_landed	1	{"move":"take something away","target":"some other goal","hung":true}
066388962b6773eb6722585a4ab0	53	19	player	1798288146349	card_lost	1	{"cause":"world","card":"an ally","kind":"ally"}
066388962b6773eb6722585a4ab0	54	19	player	1798288146349	sequence_started	1	{"sequence":"interlude","stage":2,"bought":false,"core_owed":true,"due":["add_or_uncheck_resource"]}
066388962b6773eb6722585a4ab0	55	19	player	1798288146349	beat_advanced	1	{"sequence":"interlude","beat":1,"title":"Subplot","picks":{}}
066388962b6773eb6722585a4ab0	56	19	player	1798288146349	table_rolled	1	{"dice":[4],"rolled_by":"server","table":"rest_location","title":"Rest locations","result":"someone's home","use":"story","for_rule":"S17"}
066388962b6773eb6722585a4ab0	57	19	player	1798288146349	event_noted	1	{"slot":13,"note":"Subplot"}
066388962b6773eb6722585a4ab0	58	20	player	1798288146355	beat_advanced	1	{"sequence":"interlude","beat":2,"title":"The lesson again","picks":{}}
066388962b6773eb6722585a4ab0	59	21	player	1798288146362	hero_recovered	1	{"card":"a lover","heal":false}
066388962b6773eb6722585a4ab0	60	21	player	1798288146362	card_unchecked	1	{"cause":"interlude","card":"a lover"}
066388962b6773eb6722585a4ab0	61	22	player	1798288146369	table_requested	1	{"table":"adjective","title":"I am (adjective)"}
066388962b6773eb6722585a4ab0	62	22	player	1798288146369	table_rolled	1	{"dice":[3],"rolled_by":"server","table":"adjective","title":"I am (adjective)","result":"resourceful","use":"inspiration","for_rule":null}
066388962b6773eb6722585a4ab0	63	23	player	1798288146376	roll_declared	1	{"action":"Café","am":true,"does":true,"word":"two-fisted","condition":null,"card":"a mentor","reserve":0,"bonus_forward":true,"bonus":5,"core":false,"hindered_by":null,"resolves":"angry"}
066388962b6773eb6722585a4ab0	64	23	player	1798288146376	card_checked	1	{"card":"a mentor"}
066388962b6773eb6722585a4ab0	65	23	player	1798288146376	dice_rolled	1	{"dice":[2,2],"rolled_by":"server","bonus":5,"total":9,"result":"partial"}
066388962b6773eb6722585a4ab0	66	24	player	1798288146383	card_sacrificed	1	{"card":"a mentor","kind":"ally","hindered_by":"shaken"}
066388962b6773eb6722585a4ab0	67	24	player	1798288146383	die_rerolled	1	{"dice":[3],"rolled_by":"server","kept":[3,2],"total":10,"result":"partial"}
066388962b6773eb6722585a4ab0	68	24	player	1798288146383	roll_settled	1	{"result":"partial"}
066388962b6773eb6722585a4ab0	69	24	player	1798288146383	condition_lost	1	{"cause":"interlude","condition":"angry"}
066388962c18b7dd9cf45df8a5de	1	0	player	1798288146438	session_started	1	{"game":"six-feet-under","rules_version":1,"seed":"bot","dice_mode":"server","options":{}}
066388962c18b7dd9cf45df8a5de	2	0	player	1798288146438	sequence_started	1	{"sequence":"setup","stage":1,"bought":false,"core_owed":true,"due":[]}
066388962c18b7dd9cf45df8a5de	12	7	bot:dramatic	1798288146524	roll_declared	1	{"text":"In the last week of the season his daughter Rita came to tell me that he had stopped getting out of bed. The park was to be sold after Sunday’s game, and Harkness would be gone with the money. I put the signed ball in my pocket and climbed his stairs.\\n\\nTop of the first, then. It is the Truth against the Management, and I am batting for the Truth.\\n\\n“It was full, Moose. I was paid to lie.”\\n\\n“That’s nice of you,” he said to the wall. “Rita tried that one. I know what a full park sounds like, Sully. You can’t keep six thousand people quiet. Somebody coughs.”\\n\\nNobody had. They had loved him that much. I asked whether he would go by the figures, if I got them. I reminded him that in sixteen years, up in my booth, I had never once given a wrong count.","lore":[{"id":"rita","kind":"person","name":"Rita Jablonski","note":"Wants her father out of his room.","role":"ally","pronouns":"she"}],"metadata":{"cast":{"rita":"rita"},"facts":["rita","seen:setup.3","did:room","after:room","core:setup"],"plot":"paid-attendance","step":"room"},"action":"Will Moose give me a chance to prove it?","am":false,"does":false,"word":null,"condition":null,"card":"my booth","reserve":0,"bonus_forward":false,"bonus":1,"core":true,"hindered_by":null,"resolves":null}
066388962c18b7dd9cf45df8a5de	13	7	bot:dramatic	1798288146524	card_checked	1	{"card":"my booth"}
066388962c18b7dd9cf45df8a5de	14	7	bot:dramatic	1798288146524	dice_rolled	1	{"dice":[3,3],"rolled_by":"server","bonus":1,"total":7,"result":"partial"}
066388962c18b7dd9cf45df8a5de	11	6	bot:dramatic	1798288146520	beat_advanced	1	{"text":"A man who thinks that nobody came does not ask for an audit. Harkness put down three hundred paid, gave Moose ninety-one dollars, and pocketed the rest. Moose went up to his room over the laundry, and stayed a year, with no radio and no callers. I kept my booth and my club blazer, and found that I could neither spend the five hundred nor sleep. I went on announcing home runs, although Eddie, the scoreboard boy, said that anybody could tell those from the noise.","metadata":{"facts":["seen:setup.2","past:setup.2"],"plot":"paid-attendance"},"sequence":"setup","beat":3,"title":"Catalyst","picks":{"catalyst":"a cry for help"}}
\.


--
-- Data for Name: keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.keys (id, name, live_name, hash, created, revoked) FROM stdin;
066388961bec145df0615bae2d8a	golden	golden	216891b69a4a3ff6ecab13fdd40c480f64f668e1f529ae97a95187d0cc07d5ef	1798288145378	\N
\.


--
-- Data for Name: receipts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.receipts (key, fingerprint, session_id, after, version, details) FROM stdin;
da29549fea0b050d9c915584d198bb45	b83ed5bf0ccb182b1692498c1ea2dbfa	066388961fe4090659e20de55ec5	6	7	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
bf43156eb7e01f9fd22b83fb2925e0b4	5e5423fbe2dd1a5b604a5b90c8622b33	066388961fe4090659e20de55ec5	7	13	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
512f97c2fd2d50843f7a588c4fa74fad	dea1cb3471d1ab12e0919eac48d978c8	066388961fe4090659e20de55ec5	13	14	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
9e4a7bd2f05a511e5456c0f3196c68d5	dcd8a4bd9ebcf206d7d03e982ba2f422	066388961fe4090659e20de55ec5	14	17	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
6c204e7f923a240fdb1075d8603cc4f3	95879981ada1fef6463b0dac3ee1d86d	066388961fe4090659e20de55ec5	17	18	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
1f83af3a7fad5348960c6dad57392971	990fe3ac77dbe8d0b759d7eb0d6230fb	066388961fe4090659e20de55ec5	18	20	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
447c141fcbd2ea7baa12b70f884fe976	7d125b1bef69de9dbdb5fa1048ba171d	066388961fe4090659e20de55ec5	20	22	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
733ac22c468cf547d2408368c49a1ccd	7d125b1bef69de9dbdb5fa1048ba171d	066388961fe4090659e20de55ec5	22	25	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
08c0a6b0833fe39d1525072a80aa7f15	1f553350423cefaaa1b53f6dac9bb35f	066388961fe4090659e20de55ec5	25	28	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
583a3add324b36f12b2a84b0da141d3a	abf34507391fd6b092360def5ae35e12	066388961fe4090659e20de55ec5	28	29	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
20006460e65110238a67d76f93a28488	f81c0b6af5d9e6b755c8b6a148779ea0	066388961fe4090659e20de55ec5	29	36	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
0e18799bb6579b7d889d0595efc75ec0	447bd7bab9e1befe89226dcc847bd592	066388961fe4090659e20de55ec5	36	40	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
d1341040f4d6fd4054c7f061901d1835	7b2e7890f998dd4115ae4b6264956887	066388961fe4090659e20de55ec5	40	41	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
a6f3901cf38668e874ea85c44d4c5e57	3d248930da5c7bb19d01560d0a3fffba	066388961fe4090659e20de55ec5	41	43	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
86c46ccee29006c01797fefec6e51354	2fa099c1acb48680c28876f74e4516f9	066388961fe4090659e20de55ec5	43	45	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
1a22e211abdf21171a343ce3fe08e0c5	7d125b1bef69de9dbdb5fa1048ba171d	066388961fe4090659e20de55ec5	45	47	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
6d5adad7a7fb8f82b90bca689dd6564a	277269dea414d1f0b9805c4c19694dcb	066388961fe4090659e20de55ec5	47	50	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
42d9935026664188fe9eab2f2147609c	1f553350423cefaaa1b53f6dac9bb35f	066388961fe4090659e20de55ec5	50	53	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
6fc4ffa789d21e4a148f6ab523d666ec	3027a17fa63cb5fc38e2c0ac859eaa7a	066388961fe4090659e20de55ec5	53	54	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
c130f2c2a8762888f605af9280cbc6bb	519fb85f0a521ce8136c04c39cbebcc6	066388961fe4090659e20de55ec5	54	61	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
8ed71d66f93b97967fde99fbb451c5d9	137b252b4bb25032d9cfba8e46435cdc	066388961fe4090659e20de55ec5	61	65	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
2898ffc8a41bfb5dbcef6f2ee8ef18c4	c8dafb18a212c315ed1d8e22e5f8728f	066388961fe4090659e20de55ec5	65	66	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
d36a37982be771dbcb352ac1b402146f	fc2df000d0cd760b93d3a18e3eab3b9c	066388961fe4090659e20de55ec5	66	68	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
b5f23f4bb9bcb4aa38815d7bfdd42f2b	3c0fa67e47a7c794f3c8bfcfe27684e4	066388961fe4090659e20de55ec5	68	70	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
a6566e226ee4d4f3fa5bdf8cb333645e	5d72ed93d395f54256f80264742d1957	066388961fe4090659e20de55ec5	70	72	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
9cadf98d73286d44780d690b60a3067f	277269dea414d1f0b9805c4c19694dcb	066388961fe4090659e20de55ec5	72	74	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
804c75d66aa54709c5db73b65ce14355	277269dea414d1f0b9805c4c19694dcb	066388961fe4090659e20de55ec5	74	78	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
32041736a1363bcc852039f7992bbe06	1f553350423cefaaa1b53f6dac9bb35f	066388961fe4090659e20de55ec5	78	85	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
a19a1f1f73f79c4cd8d1c25ef58ef69c	d6ae208e2e2a4b2011a21e94b9ce6134	066388961fe4090659e20de55ec5	85	86	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
0a81f02a0e57721dd497d55a9e797bc0	c8613b9fb20530f9e881e5d198c0370f	066388961fe4090659e20de55ec5	86	95	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
f3d617f419e3952c761047e634f90580	3b457b6f271cecce63383d36d866d6f4	066388961fe4090659e20de55ec5	95	96	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
75c55dfe49bfdc3c500ab768bb92bdbc	63976b38cfedb41836446a8fcf847102	066388961fe4090659e20de55ec5	96	100	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
bf3afd9a0fee731580002deeb60720d8	295db3e1fc4acc58f0e6f1589de966d4	066388961fe4090659e20de55ec5	100	101	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
00296ac11de61fd86f6d5186238848c9	53695bde8548031b82b11685d9aacd6e	066388961fe4090659e20de55ec5	101	103	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
ade148041f2cfa0a118205729377f976	3d04dc386c817ea0092d2c6e41319965	066388961fe4090659e20de55ec5	103	105	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
53af7f341eb53f283914c0c937fa5a34	9342c0b4551244d80b5f959e9f9c822c	066388961fe4090659e20de55ec5	105	107	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
ca99494145eab36bcbc94d4ae615dfcd	34cdca23c45e0bc58311b445cc7a1a64	066388961fe4090659e20de55ec5	107	110	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
a6e00ec783adc5b0491edca711c06304	1f553350423cefaaa1b53f6dac9bb35f	066388961fe4090659e20de55ec5	110	113	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
8c73aa3305b26eaaa4eba8680919ab7b	9fe2b714414a196d85eeba48efb53ea4	066388961fe4090659e20de55ec5	113	114	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
f7f26e633ae1a46ab41c7dbb233ee02e	e3358bdb12a0da8e74f7ba4da3e2001a	066388961fe4090659e20de55ec5	114	121	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
1780c5d5234fc567d2debb6c122c8e33	1f553350423cefaaa1b53f6dac9bb35f	066388961fe4090659e20de55ec5	133	136	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
2d5f7262bdb50ea198c9edbce025de5f	161948c42385d0e4684d58674cc73602	066388961fe4090659e20de55ec5	136	137	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
7ff99efad241694f2b28ae063372e747	d091162318c0efd2e5cf8dfbc936f7ca	066388961fe4090659e20de55ec5	137	144	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
94237f6393eca62c6f13d324bcf91c8a	8bb05128dc06b98b7a60aa21fdc37e40	066388961fe4090659e20de55ec5	144	148	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
abe4c2987cf0855d87f30336fe7cce1f	3931e6079e1545747d8e3733d750d5d2	066388961fe4090659e20de55ec5	148	149	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
843dff5db74ca4ea5827f2d22770e709	d4feea70139a896925dcfb8d4d5b93ed	066388961fe4090659e20de55ec5	181	185	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
0845cc075831561a4bdc266ba23434b6	7f0f8a04d02f55840a5b92c94b722d60	066388961fe4090659e20de55ec5	185	186	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
7ca07566dc81efd2c0e246dce8add8e0	9342c0b4551244d80b5f959e9f9c822c	066388961fe4090659e20de55ec5	186	188	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
b7f95eeb99a0440b5f5ded9328126b59	9d1baf07dd54950711b3ddffa74a0721	066388961fe4090659e20de55ec5	192	195	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
515a332da83968e4f3c649a8c76dd771	a5f1c3187be96332cb8a86321d3ac534	066388961fe4090659e20de55ec5	197	198	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
ee630f7a1ca1a42751f9b9d831290b6c	8207c316bf2458243b19a6cd2bbacf1e	066388962c18b7dd9cf45df8a5de	5	6	{"title" : "Paid Attendance", "visibility" : "private", "archived" : false}
70c2747b2d7dc1f9b148ef37998cdbb6	082b8b867177a217071b731794e59b7a	066388962c18b7dd9cf45df8a5de	9	10	{"title" : "Paid Attendance", "visibility" : "private", "archived" : false}
fcd854c2994c188eb66273532b46c425	88a165e21fb2510a7109637615cd5300	066388962c18b7dd9cf45df8a5de	10	11	{"title" : "Paid Attendance", "visibility" : "private", "archived" : false}
08380e4fa6bf79cc2928679b790e2d8e	2631f49c168949d27f032c3a912afac5	066388961fe4090659e20de55ec5	121	124	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
90fa8e52098d7fcfa42c0ddf48e299c0	9d9d4898106e016b662ed417139f4f1e	066388961fe4090659e20de55ec5	124	125	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
fc3c025759e2b11cfdf5164e6582c8c5	10a1860ff3f8a0b7925e5fdaa286acf2	066388961fe4090659e20de55ec5	125	127	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
48b06f30932daac9cca5279ac4ac344d	34cdca23c45e0bc58311b445cc7a1a64	066388961fe4090659e20de55ec5	127	129	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
356c1c9a5b8fe7fb0bddeda658ea02fd	34cdca23c45e0bc58311b445cc7a1a64	066388961fe4090659e20de55ec5	129	133	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
3b36ca51bc0c8df10a139254c485d244	bef1d33adab340d6796c9a4dcef710fe	066388961fe4090659e20de55ec5	149	151	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
5c01caf96ee20386dac198dfb9ebe5d4	a75b73a45c0a7cba00c91c2717e11a2d	066388961fe4090659e20de55ec5	151	153	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
d9753f59fe475d4a507c4f61393f670d	9342c0b4551244d80b5f959e9f9c822c	066388961fe4090659e20de55ec5	153	155	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
ce6277d9d5e034e1b2050a1810c0470a	bef1d33adab340d6796c9a4dcef710fe	066388961fe4090659e20de55ec5	155	157	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
d1eb16e7c37366dcb8373a712dcd0e8b	bef1d33adab340d6796c9a4dcef710fe	066388961fe4090659e20de55ec5	157	161	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
b9df0fce3caab022e0dcb813f7ff02f6	1f553350423cefaaa1b53f6dac9bb35f	066388961fe4090659e20de55ec5	161	169	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
399ee604704c85fc85703077465d2491	9a77b8957a20b59e2085441ced683da7	066388961fe4090659e20de55ec5	169	170	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
51ce793c497a5afd9b3eb04bb901313e	3c6c7064308e33bc95d68232a9e1c788	066388961fe4090659e20de55ec5	170	171	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
03abecf9dd42c5eba211c44d2870af57	424c193c7a795a15b188f5902fa9169d	066388961fe4090659e20de55ec5	171	180	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
16fab738d225fa13b439a8519c5dc22b	c71b5d12612ff244325f29f4a34355a1	066388961fe4090659e20de55ec5	180	181	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
c554d760a0a8d8244bf671ffe9bcf8bc	92c71bf0d99ffc8a7b8f51b141fe3db9	066388961fe4090659e20de55ec5	188	190	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
bf8f47c1a1ea4a21aded1e21e690da51	9d1baf07dd54950711b3ddffa74a0721	066388961fe4090659e20de55ec5	190	192	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
c009029f54cb71c53940ef91e0ea7f36	b0f69b3de56fe8a91206d50503aec5ca	066388961fe4090659e20de55ec5	195	197	{"title" : "Lost Property", "visibility" : "private", "archived" : false}
f11ec8380159fe702f527eefb54165c9	98f8996db06918fae5ffb3b36b7f8594	066388962c18b7dd9cf45df8a5de	2	4	{"title" : "Paid Attendance", "visibility" : "private", "archived" : false}
4ff5db3b6020288c9b0ca9836a9b8836	d757ec969911193819ca6c8c3265b134	066388962c18b7dd9cf45df8a5de	4	5	{"title" : "Paid Attendance", "visibility" : "private", "archived" : false}
2783b1572d78ecbb5047f5746edc2e95	cf38f1c4e32110b00414940c6d44ed42	066388962c18b7dd9cf45df8a5de	6	9	{"title" : "Paid Attendance", "visibility" : "private", "archived" : false}
79dc0e9d81bd8e62edef57639408a630	92717656dd34c4e56fc966e7f87b0a72	066388962c18b7dd9cf45df8a5de	11	14	{"title" : "Paid Attendance", "visibility" : "private", "archived" : false}
461b51e287314f72dc5144f9d9919461	074187537d2f57befbf95798638bdf3a	066388962c18b7dd9cf45df8a5de	14	19	{"title" : "Paid Attendance", "visibility" : "private", "archived" : false}
1166de0bce4f2b239207f9b17a97d9bc	8a592f2c1173378d43979854f8e38fe3	066388961c9d9d0af7795663a870	15	16	{"title" : "Untitled", "visibility" : "private", "archived" : false}
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (id, game, seed, dice, owner, root_id, parent_id, fork_at, created, title, visibility, archived, version, updated, ending, player, title_key) FROM stdin;
066388962b6773eb6722585a4ab0	six-feet-under	orphan	server	066388961bec145df0615bae2d8a	066388962927b83f0471eb13e9ed	\N	69	1798288146392	Untitled	private	f	73	1798288146401	\N	zoë	untitled
066388962802aebf6ce9c02ca7be	six-feet-under	own	manual_all	066388961bec145df0615bae2d8a	066388962802aebf6ce9c02ca7be	\N	0	1798288146170	Untitled	private	f	11	1798288146239	\N	zoë	untitled
066388962c18b7dd9cf45df8a5de	six-feet-under	bot	server	066388961bec145df0615bae2d8a	066388962c18b7dd9cf45df8a5de	\N	0	1798288146438	Paid Attendance	private	f	19	1798288146528	\N	\N	paid attendance
066388961c9d9d0af7795663a870	blank-slate	own	manual_all	066388961bec145df0615bae2d8a	066388961c9d9d0af7795663a870	\N	0	1798288145423	Untitled	private	f	16	1798288146553	\N	zoë	untitled
066388961f4e4bf3105980ee9b2a	blank-slate	orphan	server	066388961bec145df0615bae2d8a	066388961e73db7bed6208cb27a8	\N	36	1798288145600	Untitled	private	f	40	1798288145606	\N	zoë	untitled
066388961fe4090659e20de55ec5	blank-slate	bot	server	066388961bec145df0615bae2d8a	066388961fe4090659e20de55ec5	\N	0	1798288145638	Lost Property	private	f	198	1798288146112	{"kind":"remembered","outcomes":["survive"]}	\N	lost property
\.


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tokens (id, session_id, role, hash, issuer, created, expires, revoked, owner, player, actor) FROM stdin;
066388961c4effb1e2720a2927e1	\N	player	9a92ffc7934b167f140e2c1f17eaf2d3bcd7e4e904d95a6c67835a755fc5b300	\N	1798288145403	\N	\N	066388961bec145df0615bae2d8a	zoë	\N
066388962dc5b692d107089ba5d8	066388961c9d9d0af7795663a870	play	6a1f6362481f84fbebd56eb486c837548d7d3d90b199d5be9d938fb6b681f54d	\N	1798288146548	\N	\N	\N	\N	Nora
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
-- Name: receipts_by_session; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX receipts_by_session ON public.receipts USING btree (session_id);


--
-- Name: sessions_by_owner; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_by_owner ON public.sessions USING btree (owner, id COLLATE "C");


--
-- Name: sessions_by_parent; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_by_parent ON public.sessions USING btree (parent_id) WHERE (parent_id IS NOT NULL);


--
-- Name: sessions_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_by_player ON public.sessions USING btree (player, owner, id COLLATE "C") WHERE (player IS NOT NULL);


--
-- Name: sessions_by_root_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_by_root_id ON public.sessions USING btree (root_id, id COLLATE "C");


--
-- Name: sessions_by_visibility; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_by_visibility ON public.sessions USING btree (visibility, id COLLATE "C");


--
-- Name: sessions_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_in_order ON public.sessions USING btree (id COLLATE "C");


--
-- Name: tokens_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tokens_by_player ON public.tokens USING btree (player, owner) WHERE (player IS NOT NULL);


--
-- Name: events events_append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER events_append_only AFTER DELETE ON public.events REFERENCING OLD TABLE AS dropped FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_dropping_live_events();


--
-- Name: events events_never_change; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER events_never_change BEFORE UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_event_change();


--
-- Name: sessions sessions_keep_their_past; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER sessions_keep_their_past BEFORE UPDATE OF parent_id ON public.sessions FOR EACH ROW EXECUTE FUNCTION public.refuse_losing_the_past();


--
-- Name: sessions sessions_keep_their_place; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER sessions_keep_their_place BEFORE UPDATE OF id, fork_at ON public.sessions FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_event_change();


--
-- Name: sessions sessions_no_delete; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER sessions_no_delete BEFORE DELETE ON public.sessions FOR EACH ROW WHEN ((old.version <> 0)) EXECUTE FUNCTION public.refuse_event_change();


--
-- Name: bot_runs bot_runs_session_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bot_runs
    ADD CONSTRAINT bot_runs_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id);


--
-- Name: events events_session_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE NOT VALID;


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

