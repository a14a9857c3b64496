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

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: attempts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.attempts (
    nonce bigint NOT NULL,
    attempt bigint NOT NULL,
    chain bigint NOT NULL,
    cancels bigint NOT NULL,
    "fromBatch" bigint NOT NULL,
    "toBatch" bigint NOT NULL,
    "treeSize" bigint NOT NULL,
    "signedAt" bigint NOT NULL,
    "signedBlock" bigint NOT NULL,
    "minedBlock" bigint,
    network text NOT NULL,
    signer text NOT NULL,
    duty text NOT NULL,
    hash text NOT NULL,
    raw text NOT NULL
);


--
-- Name: batches; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.batches (
    chain bigint NOT NULL,
    number bigint NOT NULL,
    "from" bigint NOT NULL,
    "to" bigint NOT NULL,
    "putAt" bigint NOT NULL,
    "submittedAt" bigint,
    "gasUsed" bigint,
    status text NOT NULL,
    "priorityOperationsHash" text NOT NULL,
    commitment text NOT NULL,
    "waitingFor" text,
    reason text,
    "transactionHash" text,
    "sentTreeSize" bigint,
    "sentBatches" bigint
);


--
-- Name: chains; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.chains (
    id bigint NOT NULL,
    fence bigint NOT NULL,
    revision bigint NOT NULL,
    owner text,
    record text NOT NULL,
    lineage text
);


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    chain bigint NOT NULL,
    "endId" bigint NOT NULL,
    id bigint NOT NULL,
    "from" bigint NOT NULL,
    "to" bigint NOT NULL,
    "time" bigint,
    backlog bigint NOT NULL,
    type text NOT NULL,
    detail text
);


--
-- Name: executions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.executions (
    chain bigint NOT NULL,
    number bigint NOT NULL,
    "from" bigint NOT NULL,
    "to" bigint NOT NULL,
    "blockNumber" bigint NOT NULL,
    "timestamp" bigint,
    layer text NOT NULL,
    "priorityOperationsHash" text NOT NULL,
    commitment text NOT NULL,
    "transactionHash" text NOT NULL
);


--
-- Name: lookups; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.lookups (
    chain bigint NOT NULL,
    segment bigint NOT NULL,
    bucket bigint NOT NULL,
    entries bytea NOT NULL
);


--
-- Name: marks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.marks (
    chain bigint NOT NULL,
    "blockNumber" bigint NOT NULL,
    "totalOperations" bigint NOT NULL,
    "firstUnexecuted" bigint NOT NULL,
    "lastBatch" bigint NOT NULL,
    layer text NOT NULL,
    "blockHash" text
);


--
-- Name: meta; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.meta (
    "storeId" text NOT NULL,
    version bigint NOT NULL
);


--
-- Name: operations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.operations (
    chain bigint NOT NULL,
    "from" bigint NOT NULL,
    "to" bigint NOT NULL,
    "timestamp" bigint,
    details text NOT NULL,
    sender bytea,
    target bytea,
    hash bytea NOT NULL,
    "transactionHash" bytea,
    data bytea NOT NULL
);


--
-- Name: payloads; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.payloads (
    chain bigint NOT NULL,
    "lastBatch" bigint NOT NULL,
    "firstBatch" bigint NOT NULL,
    size bigint NOT NULL,
    hash text NOT NULL,
    refusal text,
    data bytea NOT NULL
);


--
-- Name: peaks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.peaks (
    chain bigint NOT NULL,
    "treeSize" bigint NOT NULL,
    peaks text NOT NULL
);


--
-- Name: provers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.provers (
    id text NOT NULL,
    serves text NOT NULL,
    signs text NOT NULL,
    blind bigint NOT NULL,
    "expiresAt" bigint NOT NULL
);


--
-- Name: removals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.removals (
    chain bigint NOT NULL,
    index bigint NOT NULL,
    hash text NOT NULL
);


--
-- Name: reports; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reports (
    chain bigint NOT NULL,
    index bigint NOT NULL,
    "reportedAt" bigint NOT NULL,
    head bigint NOT NULL,
    layer text NOT NULL
);


--
-- Name: results; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.results (
    chain bigint NOT NULL,
    index bigint NOT NULL,
    batch bigint NOT NULL,
    status text NOT NULL,
    "transactionHash" text
);


--
-- Name: signers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.signers (
    network text NOT NULL,
    address text NOT NULL,
    "signedAt" bigint NOT NULL
);


--
-- Data for Name: attempts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.attempts VALUES (0, 0, 270, 0, 1, 2, 1, 1798623155396, 7, 8, 'l1:31337', '0x70997970c51812dc3a010c7d01b50e0d17dc79c8', 'execute', '0xf3c7410bfa0a9f317ee47b6b81e7913e2ea50e62a0d92cee98b2eac6938477b3', '0x02f90253827a6980843b9aca008471e5b7b283027691945fbdb2315678afecb367f032d93f642f64180aa380b901e4b2883890000000000000000000000000000000000000000000000000000000000000004000000000000000000000000000000000000000000000000000000000000000e000000000000000000000000000000000000000000000000000000000000000010000000000000000000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000165111c3c15dfa50d11709d484a7a2ab2f73786ce623511afd4eb51e37fc753d300000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000008000000000000000000000000000000000000000000000000000000000000000a000000000000000000000000000000000000000000000000000000000000000c000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000109288280df52424bf50c1380709c3f037ff2cd75c37248575cd01966094567a9c080a05695874c034bf47cf0d99ed04377c821df4fb482b90357d2cd45d27cecbe2820a0717f210577455fe1d4b5668db8b9eca4ae1b5bf46176e5e56edf0496d1ef2147');
INSERT INTO public.attempts VALUES (1, 0, 270, 0, 2, 3, 2, 1798623156471, 17, 18, 'l1:31337', '0x70997970c51812dc3a010c7d01b50e0d17dc79c8', 'execute', '0x2f700f31ebe7da9766cdcdcf3fb68d3caf4524621263030cb82d7358949e4ea7', '0x02f90273827a6901843b9aca008449e4725c8302826c945fbdb2315678afecb367f032d93f642f64180aa380b90204b2883890000000000000000000000000000000000000000000000000000000000000004000000000000000000000000000000000000000000000000000000000000000e0000000000000000000000000000000000000000000000000000000000000000100000000000000000000000000000000000000000000000000000000000000020000000000000000000000000000000000000000000000000000000000000001318bcdbead0bf70bb88b05e8cf6fbe9b80c714e05344397d560856a4421aecdf00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002000000000000000000000000000000000000000000000000000000000000008000000000000000000000000000000000000000000000000000000000000000c000000000000000000000000000000000000000000000000000000000000000e0000000000000000000000000000000000000000000000000000000000000000109288280df52424bf50c1380709c3f037ff2cd75c37248575cd01966094567a9000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000012339ed87ba5e6815a9a628253d71499172ead5a72d6707825a814e763c1d0da6c001a04cf74cbe3e833a5d70e9e1d9621ddab5fd213f5c2fa178b4afc160f10492dbbba0307b60198729967e1df24713ef716751661698cc28c9bd91ff87e22470decb48');
INSERT INTO public.attempts VALUES (2, 0, 270, 0, 3, 4, 4, 1798623157393, 18, NULL, 'l1:31337', '0x70997970c51812dc3a010c7d01b50e0d17dc79c8', 'execute', '0xbd716d64286c2a53389e41d8d48e6581445064b0adac450ff1923598f75cb1ad', '0x02f902b3827a6902843b9aca0084481b3d5283029568945fbdb2315678afecb367f032d93f642f64180aa380b90244b2883890000000000000000000000000000000000000000000000000000000000000004000000000000000000000000000000000000000000000000000000000000000e0000000000000000000000000000000000000000000000000000000000000000100000000000000000000000000000000000000000000000000000000000000030000000000000000000000000000000000000000000000000000000000000002f490009a581d734168c8aef483f23e8d7b402cc08b6abf5ae805922ede506c4300000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004000000000000000000000000000000000000000000000000000000000000008000000000000000000000000000000000000000000000000000000000000000e0000000000000000000000000000000000000000000000000000000000000010000000000000000000000000000000000000000000000000000000000000000020000000000000000000000000000000000000000000000000000000000000000d2a6c16b452b2040d10fa61ed4f7f152abde942d92a45c59c248e40a323b9dd500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002c16a536702bbf16b2b606906b1413f16d9028d529f6ab10bbba3725af9fa830ba8d23226c0d54af61ee4c94bc10ee07104e65d786687a50781fe2b88bc1433e0c001a099f1b3c57703395c5969b1c003f5841ce9b1d89007d3f8fea28f4344e52c1f63a04cd59e1d7b5d5d912ab39e4d7483dc7c8ada472877a0436cfb20ea9d076b9d7a');


--
-- Data for Name: batches; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.batches VALUES (270, 1, 0, 1, 1798623154, 1798623155, 46893, 'submitted', '0x65111c3c15dfa50d11709d484a7a2ab2f73786ce623511afd4eb51e37fc753d3', '0x0000000000000000000000000000000000000000000000000000000000000000', NULL, NULL, '0xf3c7410bfa0a9f317ee47b6b81e7913e2ea50e62a0d92cee98b2eac6938477b3', 1, 1);
INSERT INTO public.batches VALUES (270, 2, 1, 2, 1798623156, 1798623156, 47500, 'submitted', '0x318bcdbead0bf70bb88b05e8cf6fbe9b80c714e05344397d560856a4421aecdf', '0x0000000000000000000000000000000000000000000000000000000000000000', NULL, NULL, '0x2f700f31ebe7da9766cdcdcf3fb68d3caf4524621263030cb82d7358949e4ea7', 2, 1);
INSERT INTO public.batches VALUES (270, 3, 2, 4, 1798623156, 1798623157, NULL, 'submitted', '0xf490009a581d734168c8aef483f23e8d7b402cc08b6abf5ae805922ede506c43', '0x0000000000000000000000000000000000000000000000000000000000000000', NULL, NULL, '0xbd716d64286c2a53389e41d8d48e6581445064b0adac450ff1923598f75cb1ad', 4, 1);
INSERT INTO public.batches VALUES (270, 4, 4, 5, 1798623157, NULL, NULL, 'queued', '0xacda717f395135488977a5205dce597a0c97ca6a629e3aa1a830af7e9ced9eba', '0x0000000000000000000000000000000000000000000000000000000000000000', NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: chains; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chains VALUES (270, 1, 12, 'priority-tree ca6b8553-535b-47d1-a49d-258611bb09d7', '{"adapter":"inbox","origin":{"l2ChainId":270,"startIndex":0,"deploymentBlock":1,"lastBatch":0,"treeSize":0,"firstUnexecuted":0,"peaks":[],"expiryPeriod":259200},"genesisHash":"0x4ba72840857d2d671ac25152e8bdf75352ff506982fc5c1d5714bb6aa27ab293","phase":"synced","firstStoredOperation":0,"firstStoredBatch":1,"root":"0xf5df1a641404d8d01fb45a6d1f9b6e7d5c9dd1c8fba1956a293c02e1ad45cbee","checkedOperations":6,"confirmedOperations":6,"finalizedBatch":1,"finalizedOperations":1,"recheckBatches":false,"l1":{"chainId":31337,"address":"0x5fbdb2315678afecb367f032d93f642f64180aa3","cursor":{"totalOperations":6,"firstUnexecuted":2,"lastBatch":2,"blockNumber":18,"blockHash":"0x738088a329bdf3268c2262c3969bddcfc6a31d606349a8ca373ac4cfbedf3e73"},"finalized":{"blockNumber":10,"blockHash":"0x406b48b6ad14dd9c8a0a21d77c60c7ae26215e64ded2d5c6218ba9b35f749464","totalOperations":6,"firstUnexecuted":1,"lastBatch":1},"verifiedBlock":18,"state":"live","move":{"epoch":0,"settling":true,"returned":false,"sentSize":0,"lastSentBlock":0,"link":{"chainId":0,"inbox":"0x0000000000000000000000000000000000000000","messenger":"0x0000000000000000000000000000000000000000"}}}}', '1798623129.924455 16384 726');


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events VALUES (270, 1798623154883006, 1798623154883000, 0, 6, 1798623154, 6, 'operation', NULL);
INSERT INTO public.events VALUES (270, 1798623154883007, 1798623154883006, 0, 6, 1798623154, 6, 'confirmed', NULL);
INSERT INTO public.events VALUES (270, 1798623154883008, 1798623154883007, 1, 2, 1798623155, 6, 'queued', NULL);
INSERT INTO public.events VALUES (270, 1798623154883009, 1798623154883008, 1, 2, 1798623155, 6, 'submitted', NULL);
INSERT INTO public.events VALUES (270, 1798623154883010, 1798623154883009, 1, 2, 1798623155, 5, 'executed', NULL);
INSERT INTO public.events VALUES (270, 1798623154883011, 1798623154883010, 1, 2, 1798623156, 5, 'finalized', NULL);
INSERT INTO public.events VALUES (270, 1798623154883012, 1798623154883011, 2, 3, 1798623156, 5, 'queued', NULL);
INSERT INTO public.events VALUES (270, 1798623154883013, 1798623154883012, 2, 3, 1798623156, 5, 'submitted', NULL);
INSERT INTO public.events VALUES (270, 1798623154883014, 1798623154883013, 2, 3, 1798623156, 4, 'executed', NULL);
INSERT INTO public.events VALUES (270, 1798623154883015, 1798623154883014, 3, 4, 1798623156, 4, 'queued', NULL);
INSERT INTO public.events VALUES (270, 1798623154883016, 1798623154883015, 3, 4, 1798623157, 4, 'submitted', NULL);
INSERT INTO public.events VALUES (270, 1798623154883017, 1798623154883016, 4, 5, 1798623157, 4, 'queued', NULL);
INSERT INTO public.events VALUES (270, 1798623154883018, 1798623154883017, 4, 5, 1798623157, 4, 'queued', NULL);


--
-- Data for Name: executions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.executions VALUES (270, 1, 0, 1, 8, 1798623155, 'l1', '0x65111c3c15dfa50d11709d484a7a2ab2f73786ce623511afd4eb51e37fc753d3', '0x0000000000000000000000000000000000000000000000000000000000000000', '0xf3c7410bfa0a9f317ee47b6b81e7913e2ea50e62a0d92cee98b2eac6938477b3');
INSERT INTO public.executions VALUES (270, 2, 1, 2, 18, 1798623156, 'l1', '0x318bcdbead0bf70bb88b05e8cf6fbe9b80c714e05344397d560856a4421aecdf', '0x0000000000000000000000000000000000000000000000000000000000000000', '0x2f700f31ebe7da9766cdcdcf3fb68d3caf4524621263030cb82d7358949e4ea7');


--
-- Data for Name: lookups; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: marks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.marks VALUES (270, 8, 6, 1, 1, 'l1', '0x9ff7ad3b2a32049ec7f99ec3f1343fac6e3770ede173bc4c99a4c2eb4645a6d4');
INSERT INTO public.marks VALUES (270, 18, 6, 2, 2, 'l1', '0x738088a329bdf3268c2262c3969bddcfc6a31d606349a8ca373ac4cfbedf3e73');


--
-- Data for Name: meta; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.meta VALUES ('e326a2a6-8567-4a82-9d62-7ffbe6e0c6cb', 7);


--
-- Data for Name: operations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.operations VALUES (270, 0, 6, 1798623151, '[[2,1798623136,1798882336,"1000000","0",0],[3,1798623140,1798882340,"1000000","0",1],[4,1798623143,1798882343,"1000000","0",2],[5,1798623146,1798882346,"1000000","0",1],[6,1798623148,1798882348,"1000000","0",1],[7,1798623151,1798882351,"1000000","0",1]]', '\xf39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266', '\xf39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266', '\x09288280df52424bf50c1380709c3f037ff2cd75c37248575cd01966094567a92339ed87ba5e6815a9a628253d71499172ead5a72d6707825a814e763c1d0da6c16a536702bbf16b2b606906b1413f16d9028d529f6ab10bbba3725af9fa830ba8d23226c0d54af61ee4c94bc10ee07104e65d786687a50781fe2b88bc1433e0dc05e41c4442c53311ed6470bb7fc78936cc97c26531377cc571c8804113320fb95bb6155bc7755457297bca7f40b220e0258262f6bfc767649b474873b1d497', '\x00d4cb7ad7a4ad1f0bb9016ff3da4e5052b202efe2399bcbb3ee9e9439b5b84c28552d32538af85cb0b4d85efa8022c004e153f6f1e59f7b680c15f0fb4f685f85b51e5b6039c2191b355a86571afa35e0df4c5ded7b0b972d61ce83595cba4f9ac8e90096cd4583b009fc746103ca81ba261be9364794a678a24b10ffba1abc2d108f7cb0f3ad3464e65dbb2657239d272874bdecb04bf7a0f1e0b8d758ba545f8edd1c69c3f45355b868e686e93be661a407ea7d92e9b027644ad7bc0e6f43', '\x010203040506');


--
-- Data for Name: payloads; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.payloads VALUES (270, 4, 4, 4, '0xb935426f74cd2f85f317485d855e0b10429eda25166ce22902090e684438c89c', NULL, '\x00c0ffee');


--
-- Data for Name: peaks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.peaks VALUES (270, 0, '[]');


--
-- Data for Name: provers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.provers VALUES ('priority-tree ca6b8553-535b-47d1-a49d-258611bb09d7', '[270]', '[270]', 0, 1798623165899);


--
-- Data for Name: removals; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: reports; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: results; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: signers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.signers VALUES ('l1:31337', '0x70997970c51812dc3a010c7d01b50e0d17dc79c8', 1798623157393);


--
-- Name: attempts attempts_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_key PRIMARY KEY (network, signer, nonce, attempt);


--
-- Name: batches batches_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_key PRIMARY KEY (chain, number);


--
-- Name: chains chains_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chains
    ADD CONSTRAINT chains_key PRIMARY KEY (id);


--
-- Name: events events_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_key PRIMARY KEY (chain, "endId");


--
-- Name: executions executions_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.executions
    ADD CONSTRAINT executions_key PRIMARY KEY (chain, number);


--
-- Name: lookups lookups_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.lookups
    ADD CONSTRAINT lookups_key PRIMARY KEY (chain, segment, bucket);


--
-- Name: marks marks_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.marks
    ADD CONSTRAINT marks_key PRIMARY KEY (chain, layer, "blockNumber");


--
-- Name: meta meta_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meta
    ADD CONSTRAINT meta_key PRIMARY KEY ("storeId");


--
-- Name: operations operations_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.operations
    ADD CONSTRAINT operations_key PRIMARY KEY (chain, "to");


--
-- Name: payloads payloads_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.payloads
    ADD CONSTRAINT payloads_key PRIMARY KEY (chain, "lastBatch");


--
-- Name: peaks peaks_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.peaks
    ADD CONSTRAINT peaks_key PRIMARY KEY (chain, "treeSize");


--
-- Name: provers provers_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.provers
    ADD CONSTRAINT provers_key PRIMARY KEY (id);


--
-- Name: removals removals_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.removals
    ADD CONSTRAINT removals_key PRIMARY KEY (chain, hash);


--
-- Name: reports reports_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_key PRIMARY KEY (chain, layer, index);


--
-- Name: results results_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_key PRIMARY KEY (chain, index, batch);


--
-- Name: signers signers_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.signers
    ADD CONSTRAINT signers_key PRIMARY KEY (network, address);


--
-- Name: attempts_by_block; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX attempts_by_block ON public.attempts USING btree (network, signer, "minedBlock");


--
-- Name: attempts_by_chain; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX attempts_by_chain ON public.attempts USING btree (chain, "minedBlock");


--
-- Name: events_by_type; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX events_by_type ON public.events USING btree (chain, type, "to");


--
-- Name: executions_by_end; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX executions_by_end ON public.executions USING btree (chain, "to", number);


--
-- Name: executions_by_transaction; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX executions_by_transaction ON public.executions USING btree (chain, "transactionHash");


--
-- Name: failed_results; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX failed_results ON public.results USING btree (chain, index, batch, status) WHERE (status = 'failed'::text);


--
-- Name: results_by_batch; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_by_batch ON public.results USING btree (chain, batch);


--
-- Name: results_by_transaction; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_by_transaction ON public.results USING btree (chain, "transactionHash", index);


--
-- Name: valid_batches_by_end; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX valid_batches_by_end ON public.batches USING btree (chain, "to", number) WHERE (status <> 'invalid'::text);


--
-- Name: valid_batches_by_number; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX valid_batches_by_number ON public.batches USING btree (chain, number, "to", status) WHERE (status <> 'invalid'::text);


--
-- PostgreSQL database dump complete
--


