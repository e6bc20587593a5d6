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
06638898051cde6140231997910a	06638897f1d455bd2166a056522a	\N	dramatic	0.02	running	6	0	df39779a79e7aac0ea054ba57b05c4306a3ff847586b226642f3ba5e168f6af9	1798288183217
0663889805258c9e788d86dece48	06638897f1d455bd2166a056522a	0663889805398dad7fc48f8444ed	dramatic	0.02	running	2	0	36dcbd422a988f63e5e0d657de712f4a56e8d5e5d86efd919d9ce1bf5e86d552	1798288183217
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (session_id, seq, command, actor, "time", type, version, data) FROM stdin;
0663889804687f92bd61d70ad733	1	0	player	1798288177391	session_started	1	{"game":"blank-slate","rules_version":1,"seed":"by-hand","dice_mode":"server","options":{"reserve":7,"outcome_prices":{"survive":1,"goal":3,"enemy":3},"names":{"amnesia":"Amnesia","seize_fate":"Seize Fate","missing_piece":"Missing Pieces"}}}
0663889804687f92bd61d70ad733	2	0	player	1798288177391	scene_started	1	{"scene":1,"duress":false}
0663889804687f92bd61d70ad733	3	0	player	1798288177391	table_rolled	1	{"dice":[5,2],"rolled_by":"server","table":"location","title":"Locations","result":"a sterile lab","use":"story","for_rule":"B1"}
0663889804687f92bd61d70ad733	4	0	player	1798288177391	table_rolled	1	{"dice":[2,3],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"jealousy","use":"story","for_rule":"B1"}
0663889804687f92bd61d70ad733	5	0	player	1798288177391	table_rolled	1	{"dice":[2,4],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"love","use":"story","for_rule":"B1"}
0663889804687f92bd61d70ad733	6	0	player	1798288177391	table_rolled	1	{"dice":[3,5],"rolled_by":"server","table":"action","title":"Action","result":"attack","use":"story","for_rule":"B1"}
0663889804687f92bd61d70ad733	7	1	player	1798288177405	hero_woke	1	{"text":"Là-bas ☂","starting_trait":null}
0663889804687f92bd61d70ad733	8	1	player	1798288177405	table_rolled	1	{"dice":[1],"rolled_by":"server","table":"starting_trait","title":"Starting Traits","result":"quick","use":"sheet","for_rule":"B1"}
0663889804687f92bd61d70ad733	9	1	player	1798288177405	trait_changed	1	{"trait":"quick","kind":"positive","was":0,"value":3,"cause":"waking"}
0663889804687f92bd61d70ad733	10	1	player	1798288177405	table_rolled	1	{"dice":[2,1],"rolled_by":"server","table":"interrupt","title":"Interrupt","result":"ambush","use":"story","for_rule":"B1"}
0663889804687f92bd61d70ad733	11	1	player	1798288177405	table_rolled	1	{"dice":[2],"rolled_by":"server","table":"oddity_a","title":"Oddity, part A","result":"vicious","use":"story","for_rule":"B1"}
0663889804687f92bd61d70ad733	12	1	player	1798288177405	table_rolled	1	{"dice":[5,2],"rolled_by":"server","table":"oddity_b","title":"Oddity, part B","result":"water","use":"story","for_rule":"B1"}
0663889804687f92bd61d70ad733	13	2	player	1798288177411	pool_declared	1	{"question":"Is it open?","spend":null,"reserve":1,"size":2,"against":[],"penalty":0}
0663889804687f92bd61d70ad733	14	2	player	1798288177411	reserve_changed	1	{"was":7,"value":6,"cause":"spent"}
0663889804687f92bd61d70ad733	15	2	player	1798288177411	pool_rolled	1	{"dice":[4,4],"rolled_by":"server","reduced":[4,4]}
0663889804687f92bd61d70ad733	16	3	player	1798288177417	command_undone	1	{"undone_command":2,"back_to":12}
0663889804e5a3c16cd68b5def08	7	0	player	1798288177423	seed_changed	1	{"seed":"other"}
0663889804f6d0df27e8f8d9844f	1	0	player	1798288177428	session_started	1	{"game":"six-feet-under","rules_version":1,"seed":"carried","dice_mode":"server","options":{}}
0663889804f6d0df27e8f8d9844f	2	0	player	1798288177428	sequence_started	1	{"sequence":"setup","stage":1,"bought":false,"core_owed":true,"due":[]}
06638898051191594ac4a40165c4	1	0	player	1798288177428	session_started	1	{"game":"six-feet-under","rules_version":1,"seed":"carried","dice_mode":"server","options":{}}
06638898051191594ac4a40165c4	2	0	player	1798288177428	sequence_started	1	{"sequence":"setup","stage":1,"bought":false,"core_owed":true,"due":[]}
06638898051cde6140231997910a	1	0	player	1798288177437	session_started	1	{"game":"blank-slate","rules_version":1,"seed":"upgrade","dice_mode":"server","options":{"reserve":7,"outcome_prices":{"survive":1,"goal":3,"enemy":3},"names":{"amnesia":"Amnesia","seize_fate":"Seize Fate","missing_piece":"Missing Pieces"}}}
06638898051cde6140231997910a	2	0	player	1798288177437	scene_started	1	{"scene":1,"duress":false}
06638898051cde6140231997910a	3	0	player	1798288177437	table_rolled	1	{"dice":[6,5],"rolled_by":"server","table":"location","title":"Locations","result":"the catacombs","use":"story","for_rule":"B1"}
06638898051cde6140231997910a	4	0	player	1798288177437	table_rolled	1	{"dice":[3,6],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"dominance","use":"story","for_rule":"B1"}
06638898051cde6140231997910a	5	0	player	1798288177437	table_rolled	1	{"dice":[5,2],"rolled_by":"server","table":"scene_keyword","title":"Keywords for Setting Scenes","result":"honor","use":"story","for_rule":"B1"}
06638898051cde6140231997910a	6	0	player	1798288177437	table_rolled	1	{"dice":[4,4],"rolled_by":"server","table":"action","title":"Action","result":"obscure","use":"story","for_rule":"B1"}
0663889805258c9e788d86dece48	1	0	player	1798288177440	session_started	1	{"game":"six-feet-under","rules_version":1,"seed":"upgrade","dice_mode":"server","options":{}}
0663889805258c9e788d86dece48	2	0	player	1798288177440	sequence_started	1	{"sequence":"setup","stage":1,"bought":false,"core_owed":true,"due":[]}
06638898051cde6140231997910a	7	1	bot:dramatic	1798288177691	hero_woke	1	{"text":"A string was tied to my wrist when I woke. It ran across an ossuary, off into the catacombs, and when I pulled, it came back cut. I had known the way out once. Presumably I had known my name, too. The stub of a pink raffle ticket was stuck to my palm, number 88. The prize, according to the small print, was a hamper.","starting_trait":null}
06638898051cde6140231997910a	8	1	bot:dramatic	1798288177691	table_rolled	1	{"dice":[4],"rolled_by":"server","table":"starting_trait","title":"Starting Traits","result":"deadly","use":"sheet","for_rule":"B1"}
06638898051cde6140231997910a	9	1	bot:dramatic	1798288177691	trait_changed	1	{"trait":"deadly","kind":"positive","was":0,"value":3,"cause":"waking"}
06638898051cde6140231997910a	10	1	bot:dramatic	1798288177691	table_rolled	1	{"dice":[6,4],"rolled_by":"server","table":"interrupt","title":"Interrupt","result":"seduction","use":"story","for_rule":"B1"}
06638898051cde6140231997910a	11	1	bot:dramatic	1798288177691	table_rolled	1	{"dice":[6],"rolled_by":"server","table":"oddity_a","title":"Oddity, part A","result":"out of place","use":"story","for_rule":"B1"}
06638898051cde6140231997910a	12	1	bot:dramatic	1798288177691	table_rolled	1	{"dice":[3,3],"rolled_by":"server","table":"oddity_b","title":"Oddity, part B","result":"wind","use":"story","for_rule":"B1"}
06638898051cde6140231997910a	17	3	bot:dramatic	1798288177842	question_answered	1	{"text":"His pockets were sewn shut. He mistook the fumbling for enthusiasm, panicked, and said he had to consult someone.","die":4,"result":"no","reading":"no_but","kind":"positive"}
0663889805258c9e788d86dece48	3	1	bot:dramatic	1798288177798	hero_created	1	{"name":"Bellamy","secret":"My best friend came over from that side one night, and a north bank crowd caught him under a streetlamp. He said he was visiting me. I said I'd never seen him before.","picks":{"mcguffin":"proof","crime":"duplicitous"},"positive_words":[],"negative_words":[]}
0663889805258c9e788d86dece48	4	1	bot:dramatic	1798288177798	table_rolled	1	{"dice":[6],"rolled_by":"server","table":"adjective","title":"I am (adjective)","result":"brilliant","use":"sheet","for_rule":"S1"}
0663889805258c9e788d86dece48	5	1	bot:dramatic	1798288177798	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"occupation","title":"I am (occupation)","result":"cop","use":"sheet","for_rule":"S1"}
0663889805258c9e788d86dece48	6	1	bot:dramatic	1798288177798	table_rolled	1	{"dice":[3],"rolled_by":"server","table":"does","title":"What I do","result":"know people","use":"sheet","for_rule":"S1"}
0663889805258c9e788d86dece48	7	1	bot:dramatic	1798288177798	table_rolled	1	{"dice":[6],"rolled_by":"server","table":"approach","title":"Usual approach","result":"distraction","use":"sheet","for_rule":"S1"}
0663889805258c9e788d86dece48	8	1	bot:dramatic	1798288177798	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"starting_condition","title":"Starting Condition","result":"hungry","use":"sheet","for_rule":"S1"}
0663889805258c9e788d86dece48	9	1	bot:dramatic	1798288177798	condition_gained	1	{"cause":"setup","condition":"hungry"}
0663889805258c9e788d86dece48	10	1	bot:dramatic	1798288177798	table_rolled	1	{"dice":[2,4],"rolled_by":"server","table":"word","title":"Words","result":"fatalistic","use":"sheet","for_rule":"S2"}
0663889805258c9e788d86dece48	11	1	bot:dramatic	1798288177798	word_gained	1	{"cause":"setup","word":"fatalistic","kind":"positive"}
0663889805258c9e788d86dece48	12	1	bot:dramatic	1798288177798	table_rolled	1	{"dice":[4,4],"rolled_by":"server","table":"word","title":"Words","result":"devilish","use":"sheet","for_rule":"S2"}
0663889805258c9e788d86dece48	13	1	bot:dramatic	1798288177798	word_gained	1	{"cause":"setup","word":"devilish","kind":"positive"}
0663889805258c9e788d86dece48	14	1	bot:dramatic	1798288177798	table_rolled	1	{"dice":[6,4],"rolled_by":"server","table":"word","title":"Words","result":"hot-headed","use":"sheet","for_rule":"S2"}
0663889805258c9e788d86dece48	15	1	bot:dramatic	1798288177798	word_gained	1	{"cause":"setup","word":"hot-headed","kind":"positive"}
0663889805258c9e788d86dece48	16	1	bot:dramatic	1798288177798	table_rolled	1	{"dice":[6,3],"rolled_by":"server","table":"word","title":"Words","result":"strong","use":"sheet","for_rule":"S2"}
0663889805258c9e788d86dece48	17	1	bot:dramatic	1798288177798	word_gained	1	{"cause":"setup","word":"strong","kind":"negative"}
0663889805258c9e788d86dece48	18	1	bot:dramatic	1798288177798	reserve_changed	1	{"cause":"setup","was":0,"value":1}
0663889805258c9e788d86dece48	19	1	bot:dramatic	1798288177798	table_rolled	1	{"dice":[3],"rolled_by":"server","table":"world_nature","title":"The World is","result":"out to get you","use":"story","for_rule":"S5"}
0663889805258c9e788d86dece48	20	1	bot:dramatic	1798288177798	table_rolled	1	{"dice":[3],"rolled_by":"server","table":"want","title":"What else everyone wants","result":"redemption","use":"story","for_rule":"S5"}
0663889805258c9e788d86dece48	21	1	bot:dramatic	1798288177798	table_rolled	1	{"dice":[4,1],"rolled_by":"server","table":"person","title":"People","result":"blood","use":"story","for_rule":"S5"}
0663889805258c9e788d86dece48	22	1	bot:dramatic	1798288177798	table_rolled	1	{"dice":[4],"rolled_by":"server","table":"setup_location","title":"Setup locations","result":"in the driveway","use":"story","for_rule":"S5"}
06638898051cde6140231997910a	13	2	bot:dramatic	1798288177814	pool_declared	1	{"text":"A shadow moved by the pillar of bones, and my hand stopped rigid at the height of a throat. The shadow was my own. Air was moving in through the low tunnel and out again, slow and regular, like a sleeper's breath. The whole business belonged in some other life.\\n\\nA man with a wonderful smile draped his jacket over my shoulders. “You and I could disappear,” he murmured. “Somewhere warm. We'd only need the visa stamp.” His arm stayed around me. I leaned into him and sighed, while my hand went exploring on its own.","question":"Can I pick the charmer's pocket while he works on me?","spend":{"trait":"deadly","dice":2},"reserve":3,"size":6,"against":["Amnesia"],"penalty":3}
06638898051cde6140231997910a	14	2	bot:dramatic	1798288177814	trait_changed	1	{"trait":"deadly","kind":"positive","was":3,"value":1,"cause":"spent"}
06638898051cde6140231997910a	15	2	bot:dramatic	1798288177814	reserve_changed	1	{"was":7,"value":4,"cause":"spent"}
06638898051cde6140231997910a	16	2	bot:dramatic	1798288177814	pool_rolled	1	{"dice":[3,4,1,2,1,6],"rolled_by":"server","reduced":[3,4,1,2,1,3]}
0663889805258c9e788d86dece48	23	2	bot:dramatic	1798288177824	card_gained	1	{"cause":"setup","card":"Yusuf Haddad","kind":"ally"}
0663889805258c9e788d86dece48	24	3	bot:dramatic	1798288177847	card_gained	1	{"cause":"setup","card":"society gossip","kind":"resource"}
0663889805258c9e788d86dece48	25	4	bot:dramatic	1798288177872	card_gained	1	{"cause":"setup","card":"bone-handled pocketknife","kind":"resource"}
0663889805258c9e788d86dece48	26	4	bot:dramatic	1798288177872	beat_advanced	1	{"sequence":"setup","beat":1,"title":"Opening image","picks":{}}
0663889805258c9e788d86dece48	27	4	bot:dramatic	1798288177872	event_noted	1	{"slot":11,"note":"Opening Image"}
0663889805258c9e788d86dece48	28	5	bot:dramatic	1798288177899	beat_advanced	1	{"text":"A child had chalked hopscotch on the driveway. I was standing in the last square, the one marked HOME. I carried a city police badge, worn smooth from being shown to people who weren't impressed. I was usually the smartest person in the room, which said something about the rooms. My last meal had been ketchup and hot water at the Automat, and I was remembering it fondly.\\n\\nI kept a bridge token in my watch pocket. It was good for one trip to the south bank, where I hadn't set foot in twelve years. My best friend came over from that side one night, and a north bank crowd caught him under a streetlamp. He said he was visiting me. I said I'd never seen him before.\\n\\nThe city had missed me twice already, and it was the kind of town that practiced.\\n\\nYusuf Haddad was there, composing a letter to the editor about semicolons. Yusuf had sent ninety, and lived to see one printed. Yusuf and I had been beating each other to things for ten years, and kept score.","sequence":"setup","beat":2,"title":"The lesson","picks":{}}
0663889805258c9e788d86dece48	29	5	bot:dramatic	1798288177899	table_rolled	1	{"dice":[1],"rolled_by":"server","table":"lesson","title":"The lesson","result":"work smarter, not harder","use":"story","for_rule":"S17"}
06638898051cde6140231997910a	18	4	bot:dramatic	1798288177866	die_placed	1	{"die":4,"trait":"Light fingers","kind":"positive"}
06638898051cde6140231997910a	19	4	bot:dramatic	1798288177866	trait_changed	1	{"trait":"Light fingers","kind":"positive","was":0,"value":1,"cause":"die"}
06638898051cde6140231997910a	20	5	bot:dramatic	1798288177889	die_placed	1	{"die":3,"trait":"Flustered","kind":"negative"}
06638898051cde6140231997910a	21	5	bot:dramatic	1798288177889	trait_changed	1	{"trait":"Flustered","kind":"negative","was":0,"value":1,"cause":"die"}
0663889805258c9e788d86dece48	33	7	bot:dramatic	1798288177953	roll_declared	1	{"text":"Edith Yardley wore an engagement ring on a string. “I'm north bank and my intended's south, and we'd like to live through the wedding. It's those two columnists who keep it boiling. A repairman told me that he'd read something funny on the typewriter ribbon, and next day his shop was wrecked.”\\n\\nYusuf had finally added up what knowing me cost, and left word not to call again.\\n\\n“I was told you could be trusted,” my would-be client added. I couldn't think of a living soul who'd say so. I made up a mutual acquaintance and asked after his bad leg. I knew who in this town was paying whose rent, and why. I riffled through the gossip for something with an edge on it.","action":"Can I learn who sent the client to me?","am":true,"does":false,"word":null,"condition":null,"card":"society gossip","reserve":0,"bonus_forward":false,"bonus":2,"core":true,"hindered_by":"hungry","resolves":null}
0663889805258c9e788d86dece48	34	7	bot:dramatic	1798288177953	card_checked	1	{"card":"society gossip"}
0663889805258c9e788d86dece48	35	7	bot:dramatic	1798288177953	dice_rolled	1	{"dice":[6,5],"rolled_by":"server","bonus":2,"total":13,"result":"partial"}
06638898051cde6140231997910a	26	8	bot:dramatic	1798288177974	die_placed	1	{"die":1,"trait":"Cold sweat","kind":"negative"}
06638898051cde6140231997910a	27	8	bot:dramatic	1798288177974	trait_changed	1	{"trait":"Cold sweat","kind":"negative","was":0,"value":1,"cause":"die"}
06638898051cde6140231997910a	28	9	bot:dramatic	1798288177999	die_placed	1	{"die":1,"trait":"Cold sweat","kind":"negative"}
06638898051cde6140231997910a	29	9	bot:dramatic	1798288177999	trait_changed	1	{"trait":"Cold sweat","kind":"negative","was":1,"value":2,"cause":"die"}
06638898051cde6140231997910a	30	9	bot:dramatic	1798288177999	mark_earned	1	{"marks":1,"negative":8,"positive":2}
06638898051cde6140231997910a	31	9	bot:dramatic	1798288177999	table_rolled	1	{"dice":[6,5],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Show a new facet of or drawback to the hero's assets","use":"story","for_rule":"B12"}
0663889805258c9e788d86dece48	41	10	bot:dramatic	1798288178036	card_unchecked	1	{"cause":"benefit","card":"society gossip"}
06638898051cde6140231997910a	38	12	bot:dramatic	1798288178091	question_answered	1	{"text":"Everything in there looked alike. I pulled the battery until the chirping had passed by, which would work once.","die":5,"result":"no","reading":"no_but","kind":"positive"}
06638898051cde6140231997910a	39	13	bot:dramatic	1798288178118	die_placed	1	{"die":5,"trait":"Good with hands","kind":"positive"}
06638898051cde6140231997910a	40	13	bot:dramatic	1798288178118	trait_changed	1	{"trait":"Good with hands","kind":"positive","was":0,"value":1,"cause":"die"}
0663889805258c9e788d86dece48	50	14	bot:dramatic	1798288178159	roll_declared	1	{"text":"From that graveside you could see the whole cemetery, laid out in streets and avenues, with the rich still on the hill.\\n\\nMarcus Rourke had half of a toy telephone, a tin can trailing string. Marcus had been wondering lately what became of the other end. Whatever I knew about right and wrong, I had picked up at Marcus's kitchen table.\\n\\nMarcus showed me a letter from a landlord, all whereases. It came down to the sidewalk by the first of the month. I read it the way a burglar reads a house. A piece of old scandal came to mind, and I put it to use.","action":"Can I find the hole in the eviction letter?","am":true,"does":false,"word":null,"condition":null,"card":"society gossip","reserve":0,"bonus_forward":false,"bonus":2,"core":true,"hindered_by":"hungry","resolves":null}
0663889805258c9e788d86dece48	51	14	bot:dramatic	1798288178159	card_checked	1	{"card":"society gossip"}
0663889805258c9e788d86dece48	52	14	bot:dramatic	1798288178159	dice_rolled	1	{"dice":[1,6],"rolled_by":"server","bonus":2,"total":9,"result":"miss"}
06638898051cde6140231997910a	22	6	bot:dramatic	1798288177914	die_placed	1	{"die":3,"trait":"Flustered","kind":"negative"}
06638898051cde6140231997910a	23	6	bot:dramatic	1798288177914	trait_changed	1	{"trait":"Flustered","kind":"negative","was":1,"value":2,"cause":"die"}
0663889805258c9e788d86dece48	30	6	bot:dramatic	1798288177923	beat_advanced	1	{"text":"My father used to say an hour with the whetstone saves a day with the ax. I'd never had the hour.","sequence":"setup","beat":3,"title":"Catalyst","picks":{}}
0663889805258c9e788d86dece48	31	6	bot:dramatic	1798288177923	table_rolled	1	{"dice":[6],"rolled_by":"server","table":"catalyst","title":"Catalyst","result":"lose an ally","use":"sheet","for_rule":"S17"}
0663889805258c9e788d86dece48	32	6	bot:dramatic	1798288177923	card_lost	1	{"cause":"sequence","card":"Yusuf Haddad","kind":"ally"}
06638898051cde6140231997910a	32	10	bot:dramatic	1798288178028	trait_eased	1	{"text":"I had gone through somebody's jacket while wearing it once, and found a ticket I wasn't meant to see.","trait":"Amnesia"}
06638898051cde6140231997910a	33	10	bot:dramatic	1798288178028	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":3,"value":2,"cause":"eased"}
06638898051cde6140231997910a	34	10	bot:dramatic	1798288178028	table_rolled	1	{"dice":[2,1],"rolled_by":"server","table":"missing_piece","title":"Missing Pieces","result":"name","use":"story","for_rule":"B15"}
06638898051cde6140231997910a	35	11	bot:dramatic	1798288178062	pool_declared	1	{"text":"A paper cup came back to me, hot through the sleeve, with Nadia scrawled on it in marker. I had been the visa clerk at our embassy in a city about to fall. I knew all the local staff, the cooks and drivers and gardeners, and had danced badly at most of their weddings.\\n\\nSomeone opened a way past the pillar of bones for me, as if it were a car door. “Delia Renner, embassy motor pool. I was your driver, and I escaped over the mountains. You hid the stamp, and bad people want it. My wife and boys are still in a cellar back there.”\\n\\nThe phone was warm in my pocket, though I hadn't used it. Every ten seconds it blinked, and each time, somewhere beyond the low tunnel, a scanner chirped a little closer. I thumbed off the back under the oil lamp in its niche and hunted for whatever didn't belong.","question":"Can I stop the phone from giving away my position?","spend":null,"reserve":3,"size":4,"against":["Amnesia"],"penalty":2}
06638898051cde6140231997910a	36	11	bot:dramatic	1798288178062	reserve_changed	1	{"was":4,"value":1,"cause":"spent"}
06638898051cde6140231997910a	37	11	bot:dramatic	1798288178062	pool_rolled	1	{"dice":[1,6,5,3],"rolled_by":"server","reduced":[1,4,5,3]}
0663889805258c9e788d86dece48	42	11	bot:dramatic	1798288178066	complication_opened	1	{"cause":"cost","complication":"My bookie smells money"}
0663889805258c9e788d86dece48	43	12	bot:dramatic	1798288178092	beat_advanced	1	{"sequence":"setup","beat":4,"title":"The choice","picks":{}}
0663889805258c9e788d86dece48	44	13	bot:dramatic	1798288178125	sequence_ended	1	{"text":"The one person trusted on both banks was Felix Varga, chair of the Committee for Civic Harmony, who had been on the point of a truce for twelve years. There wasn't a clean conscience in the affair, and each was hoping to trade the ribbon for one.\\n\\nEvery sensible bone in my body said no, and they were outvoted.","sequence":"setup","next":"interlude","buying":false,"picks":{}}
0663889805258c9e788d86dece48	45	13	bot:dramatic	1798288178125	sequence_started	1	{"sequence":"interlude","stage":2,"bought":false,"core_owed":true,"due":["add_or_uncheck_resource"]}
0663889805258c9e788d86dece48	46	13	bot:dramatic	1798288178125	beat_advanced	1	{"sequence":"interlude","beat":1,"title":"Subplot","picks":{}}
0663889805258c9e788d86dece48	47	13	bot:dramatic	1798288178125	table_rolled	1	{"dice":[2],"rolled_by":"server","table":"rest_location","title":"Rest locations","result":"graveside","use":"story","for_rule":"S17"}
0663889805258c9e788d86dece48	48	13	bot:dramatic	1798288178125	table_rolled	1	{"dice":[1],"rolled_by":"server","table":"subplot_person","title":"Who repeats the lesson","result":"mentor","use":"story","for_rule":"S17"}
0663889805258c9e788d86dece48	49	13	bot:dramatic	1798288178125	event_noted	1	{"slot":13,"note":"Subplot"}
06638898051cde6140231997910a	41	14	bot:dramatic	1798288178150	die_placed	1	{"die":4,"trait":"Seize Fate","kind":"positive"}
06638898051cde6140231997910a	42	14	bot:dramatic	1798288178150	trait_changed	1	{"trait":"Seize Fate","kind":"positive","was":0,"value":1,"cause":"die"}
06638898051cde6140231997910a	43	15	bot:dramatic	1798288178175	die_placed	1	{"die":3,"trait":"Tense","kind":"negative"}
06638898051cde6140231997910a	44	15	bot:dramatic	1798288178175	trait_changed	1	{"trait":"Tense","kind":"negative","was":0,"value":1,"cause":"die"}
06638898051cde6140231997910a	45	16	bot:dramatic	1798288178203	die_placed	1	{"die":1,"trait":"Tense","kind":"negative"}
06638898051cde6140231997910a	46	16	bot:dramatic	1798288178203	trait_changed	1	{"trait":"Tense","kind":"negative","was":1,"value":2,"cause":"die"}
06638898051cde6140231997910a	47	16	bot:dramatic	1798288178203	mark_earned	1	{"marks":2,"negative":9,"positive":4}
06638898051cde6140231997910a	48	16	bot:dramatic	1798288178203	table_rolled	1	{"dice":[6,6],"rolled_by":"server","table":"dramatic_move","title":"Dramatic Moves","result":"Offer a hard bargain or an unpalatable choice","use":"story","for_rule":"B12"}
06638898051cde6140231997910a	52	18	bot:dramatic	1798288178255	pool_declared	1	{"text":"Somebody was calling across water, over and over, and the word was Nadia. My head turned by itself. Officially, all hundred and twenty of them had been flown out. A year later I'd met our cook at a reception, and he was the old regime's chief of police. I had gone and stolen the stamp, which was still valid.\\n\\nA phone shrilled in my breast pocket. “Umberto Orlov here, your old consul. We were on the last plane together, and you cried on my shoulder as far as Cyprus.” A croquet ball clacked. “I look after my staff. Let me take the stamp off your mind.”\\n\\nA mercenary sat down against the pillar of bones and held out a jammed pistol. “They say you're handy. Fix it and I'll go after my other target instead. He's a schoolteacher.” I puzzled it apart on the chalky ground, looking for a repair that would last exactly until he needed it.","question":"Can I fix the mercenary's gun so that it never fires?","spend":{"trait":"Good with hands","dice":1},"reserve":1,"size":3,"against":["Amnesia"],"penalty":1}
06638898051cde6140231997910a	53	18	bot:dramatic	1798288178255	trait_changed	1	{"trait":"Good with hands","kind":"positive","was":1,"value":0,"cause":"spent"}
06638898051cde6140231997910a	54	18	bot:dramatic	1798288178255	reserve_changed	1	{"was":1,"value":0,"cause":"spent"}
06638898051cde6140231997910a	55	18	bot:dramatic	1798288178255	pool_rolled	1	{"dice":[6,2,5],"rolled_by":"server","reduced":[5,2,5]}
06638898051cde6140231997910a	24	7	bot:dramatic	1798288177943	die_placed	1	{"die":2,"trait":"Flustered","kind":"negative"}
06638898051cde6140231997910a	25	7	bot:dramatic	1798288177943	trait_changed	1	{"trait":"Flustered","kind":"negative","was":2,"value":3,"cause":"die"}
0663889805258c9e788d86dece48	36	8	bot:dramatic	1798288177977	roll_accepted	1	{}
0663889805258c9e788d86dece48	37	8	bot:dramatic	1798288177977	roll_settled	1	{"result":"partial"}
0663889805258c9e788d86dece48	38	8	bot:dramatic	1798288177977	core_challenge_settled	1	{"won":true,"coin":1,"debt":0}
0663889805258c9e788d86dece48	39	8	bot:dramatic	1798288177977	event_noted	1	{"slot":12,"note":"The Setup's Core Challenge"}
0663889805258c9e788d86dece48	40	9	bot:dramatic	1798288178003	benefit_chosen	1	{"text":"The real name slipped out: a bookie I owed, who now knew I was earning.","benefit":"uncheck_resource"}
0663889805258c9e788d86dece48	53	15	bot:dramatic	1798288178187	roll_accepted	1	{}
0663889805258c9e788d86dece48	54	15	bot:dramatic	1798288178187	roll_settled	1	{"result":"miss"}
0663889805258c9e788d86dece48	55	15	bot:dramatic	1798288178187	reserve_changed	1	{"cause":"miss","was":1,"value":2}
0663889805258c9e788d86dece48	56	15	bot:dramatic	1798288178187	core_challenge_settled	1	{"won":false,"coin":1,"debt":1}
0663889805258c9e788d86dece48	57	15	bot:dramatic	1798288178187	event_noted	1	{"slot":14,"note":"The Interlude's Core Challenge"}
0663889805258c9e788d86dece48	58	16	bot:dramatic	1798288178212	world_move_called	1	{"move":null,"target":null,"hard":true}
0663889805258c9e788d86dece48	59	16	bot:dramatic	1798288178212	table_rolled	1	{"dice":[5],"rolled_by":"server","table":"world_move","title":"World moves","result":"use your Words against you","use":"sheet","for_rule":"S12"}
0663889805258c9e788d86dece48	60	16	bot:dramatic	1798288178212	table_rolled	1	{"dice":[3],"rolled_by":"server","table":"world_target","title":"The World targets","result":"me","use":"sheet","for_rule":"S12"}
0663889805258c9e788d86dece48	61	16	bot:dramatic	1798288178212	world_move_landed	1	{"move":"use your Words against you","target":"me","hung":false}
0663889805258c9e788d86dece48	62	16	bot:dramatic	1798288178212	complication_opened	1	{"cause":"world","complication":"use your Words against you (me)"}
06638898051cde6140231997910a	49	17	bot:dramatic	1798288178228	trait_eased	1	{"text":"I had pried the back off a clock once, to find out where the tick lived.","trait":"Amnesia"}
06638898051cde6140231997910a	50	17	bot:dramatic	1798288178228	trait_changed	1	{"trait":"Amnesia","kind":"negative","was":2,"value":1,"cause":"eased"}
06638898051cde6140231997910a	51	17	bot:dramatic	1798288178228	table_rolled	1	{"dice":[1,1],"rolled_by":"server","table":"missing_piece","title":"Missing Pieces","result":"name","use":"story","for_rule":"B15"}
0663889805258c9e788d86dece48	63	17	bot:dramatic	1798288178239	beat_advanced	1	{"text":"The letter was airtight. Marcus folded it small and thanked me for looking. I heard my own pet saying quoted beyond the gap in the yews, followed by laughter. I was the one being hunted, from here on.","sequence":"interlude","beat":2,"title":"The lesson again","picks":{}}
0663889805258c9e788d86dece48	64	18	bot:dramatic	1798288178267	card_gained	1	{"text":"I'd shoved at a door marked PULL that week until a child showed me, and I drew no conclusions.","cause":"sequence","card":"old grudge","kind":"resource"}
06638898051cde6140231997910a	56	19	bot:dramatic	1798288178282	question_answered	1	{"text":"I couldn't even get it back together. He swept the parts into his hat and went off, no danger to anyone that day.","die":5,"result":"no","reading":"no_but","kind":"positive"}
\.


--
-- Data for Name: keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.keys (id, name, live_name, hash, created, revoked) FROM stdin;
06638897f1d455bd2166a056522a	golden	golden	01a17463823b9c1565379415394eed416c2f07eb6d37b79472c8bab77c081d95	1798288176174	\N
\.


--
-- Data for Name: receipts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.receipts (key, fingerprint, session_id, after, version, details) FROM stdin;
ebd8024a2425fb02bbd99b1d2feff8ac	6187d03de11cdb83d64c01b4ce5b71a3	0663889804687f92bd61d70ad733	0	6	{"title" : "By hand", "visibility" : "private", "archived" : false}
66dc0a7e6fc860c9279ca17071bc79e2	8d82e493375c32da3c3375fc0d7f4807	0663889804687f92bd61d70ad733	6	12	{"title" : "By hand", "visibility" : "private", "archived" : false}
9bfb6cc0ca7c821a93ba47f69fbe6bd6	1f0a8a064770a193c933d5ef399fd71a	0663889804687f92bd61d70ad733	12	15	{"title" : "By hand", "visibility" : "private", "archived" : false}
b55719fb8c90f34a3d5f280ac43d1d03	44136fa355b3678a1146ad16f7e8649e	0663889804687f92bd61d70ad733	15	16	{"title" : "By hand", "visibility" : "private", "archived" : false}
f6c90feb5ef2d1c632b2b185091cc34c	6c791ae15ec752c73aef1a9da0dd61b5	0663889804e5a3c16cd68b5def08	6	7	{"title" : "By hand", "visibility" : "private", "archived" : false}
269aa3a76958dd1fae04a3b925af19bb	9df1daacafcdf2c2fe8a803d99dd2df3	06638898051191594ac4a40165c4	0	2	{"title" : "Untitled", "visibility" : "private", "archived" : false}
5e8742c1e63750dcffd141fefd401a36	f525fe2364df19af3da4c3d904cd498a	06638898051cde6140231997910a	6	6	{}
9477897ad47ad1c18e376271fb5615f4	f525fe2364df19af3da4c3d904cd498a	0663889805258c9e788d86dece48	2	2	{}
3f4304b039dc6c4fc5f957e3177742f5	7e23f957593ea1205b8221e5b9280235	06638898051cde6140231997910a	6	12	{"title" : "The Last Bus to the Airport", "visibility" : "private", "archived" : false}
8581a4bc205dc4d4b48c09c43e1b28b0	ac0b605d7e1e0ed9a0224b0e0e60a36a	0663889805258c9e788d86dece48	2	22	{"title" : "Untitled", "visibility" : "private", "archived" : false}
1665b5497d3c25fcb8756c302cdfad4e	9af2740331ef3642835218583989a96c	06638898051cde6140231997910a	12	16	{"title" : "The Last Bus to the Airport", "visibility" : "private", "archived" : false}
353dc4ca6d8cae81615251299700fcdb	f3e3582d9ac4c6977a5aba6c9506f13a	0663889805258c9e788d86dece48	22	23	{"title" : "Untitled", "visibility" : "private", "archived" : false}
7291f272a8d0ca9077f6f5d90f9317b9	819ef89b84c2e4a7cb86b783b3f861af	06638898051cde6140231997910a	16	17	{"title" : "The Last Bus to the Airport", "visibility" : "private", "archived" : false}
43556ac04bb6a18303ddd7daac1ddb10	83bf5005c0cbd875105ac782a8bb6496	0663889805258c9e788d86dece48	23	24	{"title" : "Untitled", "visibility" : "private", "archived" : false}
37b9dc35b45285531867582dce21967c	b33c1b9e1914a6e621ee431a86e01dfb	06638898051cde6140231997910a	17	19	{"title" : "The Last Bus to the Airport", "visibility" : "private", "archived" : false}
4f2b4e1d4393590c39c91ffe36daa303	6223f0b8fa7e318af8146ef0e4f0c9b7	0663889805258c9e788d86dece48	24	27	{"title" : "Untitled", "visibility" : "private", "archived" : false}
00a44aee8f4f2efe5fba355bde64b279	f51e49661974e91bec1bc405fc39cefe	06638898051cde6140231997910a	19	21	{"title" : "The Last Bus to the Airport", "visibility" : "private", "archived" : false}
564c3698d8457be4345e7aa18e1c0ff0	1d48365841289a9884420022909e91b9	0663889805258c9e788d86dece48	27	29	{"title" : "Untitled", "visibility" : "private", "archived" : false}
e4c5a6e3a9b553d5591ddcd8bd840d8d	f51e49661974e91bec1bc405fc39cefe	06638898051cde6140231997910a	21	23	{"title" : "The Last Bus to the Airport", "visibility" : "private", "archived" : false}
744d055e797f8f2eb679ae675bf4f09c	8494f2c621922198bb92f102f9be07f4	0663889805258c9e788d86dece48	29	32	{"title" : "Untitled", "visibility" : "private", "archived" : false}
5b024bed3b95a1fec86bc8680ecb54cb	f51e49661974e91bec1bc405fc39cefe	06638898051cde6140231997910a	23	25	{"title" : "The Last Bus to the Airport", "visibility" : "private", "archived" : false}
27ade831204d8f89a85ca473798e5c36	884ca605e91ba5ac643ce90c77a8780b	0663889805258c9e788d86dece48	32	35	{"title" : "Untitled", "visibility" : "private", "archived" : false}
240a7b80e341414e44afc479cd116556	3f71e70bbdf379132e5665d837ab0e41	06638898051cde6140231997910a	25	27	{"title" : "The Last Bus to the Airport", "visibility" : "private", "archived" : false}
0aebeb746d76641352cbe48876cf91d4	a81d6892cb1298c714bcd519967234c6	0663889805258c9e788d86dece48	35	39	{"title" : "Untitled", "visibility" : "private", "archived" : false}
f11a9d885c59eb8019179911d955645e	3f71e70bbdf379132e5665d837ab0e41	06638898051cde6140231997910a	27	31	{"title" : "The Last Bus to the Airport", "visibility" : "private", "archived" : false}
9cc0a64f8ab97b01f55a6ab059a16dc9	54d6ae9c7ea84d9a142de746d39ce8af	0663889805258c9e788d86dece48	39	40	{"title" : "Untitled", "visibility" : "private", "archived" : false}
eacec50b68631df0358870bf02902e5c	8cbffbe551e2d044b8b50d62401d49be	06638898051cde6140231997910a	31	34	{"title" : "The Last Bus to the Airport", "visibility" : "private", "archived" : false}
6c33f2e6f4397e60582173d371aaede3	5921eef33dfdaf222745dfccb689cbd2	0663889805258c9e788d86dece48	40	41	{"title" : "Untitled", "visibility" : "private", "archived" : false}
bfe2fe3a4ff9a877a0779bc538bc0736	9d0c53bda41ed67530f50dae5b03fa99	06638898051cde6140231997910a	34	37	{"title" : "The Last Bus to the Airport", "visibility" : "private", "archived" : false}
33502746b5235ce06a9abac2abf79172	2a01d8a0eeef319b314d0f057bfa63b5	0663889805258c9e788d86dece48	41	42	{"title" : "Untitled", "visibility" : "private", "archived" : false}
1eebcd83832991cb56978c22fbe8e91b	08fc488128dfeca7d22c833e7033b14d	06638898051cde6140231997910a	37	38	{"title" : "The Last Bus to the Airport", "visibility" : "private", "archived" : false}
dd492f574d2564770be3884423361e2c	89f550fa8bb984a5f6a47766f40e5672	0663889805258c9e788d86dece48	42	43	{"title" : "Untitled", "visibility" : "private", "archived" : false}
a764796adeb0375b0b6a7c16dacfe2bd	8112120030e6e27aed1c5a26a1dfbac8	06638898051cde6140231997910a	38	40	{"title" : "The Last Bus to the Airport", "visibility" : "private", "archived" : false}
bb54f4c39ee452267c3779f30ae7ce98	b38f84e00e993e461bac45d7623c6790	0663889805258c9e788d86dece48	43	49	{"title" : "Untitled", "visibility" : "private", "archived" : false}
40e7a4986bbfef42193eba00505d92d2	3ee7343c174dab588a6af7584075bfba	06638898051cde6140231997910a	40	42	{"title" : "The Last Bus to the Airport", "visibility" : "private", "archived" : false}
af6a340eb41e5402f9e27bce4e5e4717	41dd169c162e4589bb9aa619d0285139	0663889805258c9e788d86dece48	49	52	{"title" : "Untitled", "visibility" : "private", "archived" : false}
814e49d0e1d86a91d9476188744fecb9	1ea4b24c74090a279e81e4e0d865d759	06638898051cde6140231997910a	42	44	{"title" : "The Last Bus to the Airport", "visibility" : "private", "archived" : false}
7490ea4b501a26a044d536232a34ed10	a81d6892cb1298c714bcd519967234c6	0663889805258c9e788d86dece48	52	57	{"title" : "Untitled", "visibility" : "private", "archived" : false}
815fb79dbdd6a6a8ff38c8e88af27314	1ea4b24c74090a279e81e4e0d865d759	06638898051cde6140231997910a	44	48	{"title" : "The Last Bus to the Airport", "visibility" : "private", "archived" : false}
4ecfd59888aa791e9b3b640686c964e1	af691e24594b517434f38af5d0b61210	0663889805258c9e788d86dece48	57	62	{"title" : "Untitled", "visibility" : "private", "archived" : false}
889d9d8c0c6ebebbcf14426b6ed3e0d1	a2021c6f6b8d5efac56c34cd085fd6ee	06638898051cde6140231997910a	48	51	{"title" : "The Last Bus to the Airport", "visibility" : "private", "archived" : false}
755bf52f7bd372ac0d9a15f255f1a63a	63ac1f4c619f4d7212cda1ca8f8aa313	0663889805258c9e788d86dece48	62	63	{"title" : "Untitled", "visibility" : "private", "archived" : false}
540af5aa1ddd4520dd8f7c2983dadae6	e83d575a97a5e5428a9ea5c468183de4	0663889805258c9e788d86dece48	63	64	{"title" : "Untitled", "visibility" : "private", "archived" : false}
39a8494b1b95477e95ae32f5dee8c243	4170048b5a8071b107a037da6b9c7d54	06638898051cde6140231997910a	51	55	{"title" : "The Last Bus to the Airport", "visibility" : "private", "archived" : false}
a065fd40f94d0652b95b73b2adeb033d	dbe60e28225cc27b4b424de7dd0d756e	06638898051cde6140231997910a	55	56	{"title" : "The Last Bus to the Airport", "visibility" : "private", "archived" : false}
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (id, game, seed, dice, owner, root_id, parent_id, fork_at, created, title, visibility, archived, version, updated, ending) FROM stdin;
0663889804687f92bd61d70ad733	blank-slate	by-hand	server	06638897f1d455bd2166a056522a	0663889804687f92bd61d70ad733	\N	0	1798288177391	By hand	private	f	16	1798288177417	\N
0663889804e5a3c16cd68b5def08	blank-slate	other	server	06638897f1d455bd2166a056522a	0663889804687f92bd61d70ad733	0663889804687f92bd61d70ad733	6	1798288177423	By hand	private	f	7	1798288177423	\N
0663889804f6d0df27e8f8d9844f	six-feet-under	carried	server	06638897f1d455bd2166a056522a	0663889804f6d0df27e8f8d9844f	\N	0	1798288177428	Untitled	private	f	2	1798288177428	\N
06638898051191594ac4a40165c4	six-feet-under	carried	server	06638897f1d455bd2166a056522a	06638898051191594ac4a40165c4	\N	0	1798288177435	Untitled	private	f	2	1798288177428	\N
0663889805258c9e788d86dece48	six-feet-under	upgrade	server	06638897f1d455bd2166a056522a	0663889805258c9e788d86dece48	\N	0	1798288177440	Untitled	private	f	64	1798288178267	\N
06638898051cde6140231997910a	blank-slate	upgrade	server	06638897f1d455bd2166a056522a	06638898051cde6140231997910a	\N	0	1798288177437	The Last Bus to the Airport	private	f	56	1798288178282	\N
\.


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tokens (id, session_id, role, hash, issuer, created, expires, revoked) FROM stdin;
0663889805398dad7fc48f8444ed	0663889805258c9e788d86dece48	play	2c498c4464663b677759d82d529a3b44d131354467cfa880e55cfb82b19f7cb2	\N	1798288177443	\N	\N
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

