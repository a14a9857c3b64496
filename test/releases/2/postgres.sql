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

INSERT INTO public.attempts VALUES (0, 0, 270, 0, 1, 2, 1, 1798583942607, 7, 8, 'l1:31337', '0x70997970c51812dc3a010c7d01b50e0d17dc79c8', 'execute', '0x8ada858d0ef80a42b21afdccbf81026e8fc30b129f146cb12a0eec27ad1c7e5a', '0x02f90252827a6980843b9aca008471dda8e482e575945fbdb2315678afecb367f032d93f642f64180aa380b901e4b2883890000000000000000000000000000000000000000000000000000000000000004000000000000000000000000000000000000000000000000000000000000000e00000000000000000000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000100000000000000000000000000000000000000000000000000000000000000012afff271b80eabb1e1df4f05078a9f3083c23233087baa7277e9f0587a66d38900000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000008000000000000000000000000000000000000000000000000000000000000000a000000000000000000000000000000000000000000000000000000000000000c000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000166fc366669fd76f8bdff3d4d70ef480533fae2382939b458aabc11cffea1a1d7c001a0e66511ea6ba6c3d578980f5e381d6ebb95e88c130a36ef55cb1e12bcd45e470aa04a0bdcfd9a199d5243f3e35b86637acb45f9fa07294d62d4d8e5b189147be214');
INSERT INTO public.attempts VALUES (1, 0, 270, 0, 2, 3, 2, 1798583942964, 17, 18, 'l1:31337', '0x70997970c51812dc3a010c7d01b50e0d17dc79c8', 'execute', '0x26609fd9246b4681234d390d503790d246787b74fab1d14ec21b5ca606951b3f', '0x02f90272827a6901843b9aca008449e2532082e851945fbdb2315678afecb367f032d93f642f64180aa380b90204b2883890000000000000000000000000000000000000000000000000000000000000004000000000000000000000000000000000000000000000000000000000000000e000000000000000000000000000000000000000000000000000000000000000010000000000000000000000000000000000000000000000000000000000000002000000000000000000000000000000000000000000000000000000000000000108f96236e094e46f8046d4721245b08dc0965fd97b8bb18d8ee261cb7016b8af00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002000000000000000000000000000000000000000000000000000000000000008000000000000000000000000000000000000000000000000000000000000000c000000000000000000000000000000000000000000000000000000000000000e0000000000000000000000000000000000000000000000000000000000000000166fc366669fd76f8bdff3d4d70ef480533fae2382939b458aabc11cffea1a1d700000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001747cff4433ff4c470b547ebb396a3419c4f3b7265b8d548eb99493409fac5526c001a056fe776cc76621bb8cb5fafdf99bd322c3c0f3390e40b40c2cf9692216d3d257a00660e794c99a160fd1716330cfdf47cd58938ef98dcb3c09058952e04049950e');
INSERT INTO public.attempts VALUES (2, 0, 270, 0, 3, 4, 4, 1798583943238, 18, NULL, 'l1:31337', '0x70997970c51812dc3a010c7d01b50e0d17dc79c8', 'execute', '0x8e1a4b3581040cbf2ef9c3b5a4aa947411b2fadf301d721c9feb1cc9f16c1178', '0x02f902b2827a6902843b9aca0084481961fc82ecee945fbdb2315678afecb367f032d93f642f64180aa380b90244b2883890000000000000000000000000000000000000000000000000000000000000004000000000000000000000000000000000000000000000000000000000000000e00000000000000000000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000300000000000000000000000000000000000000000000000000000000000000023cffded6b0ed8cf46aa1e61b906095fa6f6dd1efd6979b58813ddaf9f98be74300000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004000000000000000000000000000000000000000000000000000000000000008000000000000000000000000000000000000000000000000000000000000000e0000000000000000000000000000000000000000000000000000000000000010000000000000000000000000000000000000000000000000000000000000000020000000000000000000000000000000000000000000000000000000000000000e8d4b5cbd1f1d8e704bde47ddd508ff9f789d9f75ce5d439ad23037e1b91a0dd00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002109a59ba9cf04ca7291b0963a6914d9ae7f7a531bd1db4269ac00baf3dc2fe5bba723580bb7ba514ec02a2bfcbd9030c56c822cd6f6552a3f286d756a51e346ac080a0d1550c71e581cea9828498bc74f00a6267a5177fe5650b18aa022fae18a90a1ba03c5fc7fece755e40ec37ba84bdf4472db8271485304897166386a3d4d484f09e');


--
-- Data for Name: batches; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.batches VALUES (270, 1, 0, 1, 1798583942, 1798583942, 46750, 'submitted', '0x2afff271b80eabb1e1df4f05078a9f3083c23233087baa7277e9f0587a66d389', '0x0000000000000000000000000000000000000000000000000000000000000000', NULL, NULL, '0x8ada858d0ef80a42b21afdccbf81026e8fc30b129f146cb12a0eec27ad1c7e5a', 1, 1);
INSERT INTO public.batches VALUES (270, 2, 1, 2, 1798583942, 1798583942, 47360, 'submitted', '0x08f96236e094e46f8046d4721245b08dc0965fd97b8bb18d8ee261cb7016b8af', '0x0000000000000000000000000000000000000000000000000000000000000000', NULL, NULL, '0x26609fd9246b4681234d390d503790d246787b74fab1d14ec21b5ca606951b3f', 2, 1);
INSERT INTO public.batches VALUES (270, 3, 2, 4, 1798583943, 1798583943, NULL, 'submitted', '0x3cffded6b0ed8cf46aa1e61b906095fa6f6dd1efd6979b58813ddaf9f98be743', '0x0000000000000000000000000000000000000000000000000000000000000000', NULL, NULL, '0x8e1a4b3581040cbf2ef9c3b5a4aa947411b2fadf301d721c9feb1cc9f16c1178', 4, 1);
INSERT INTO public.batches VALUES (270, 4, 4, 5, 1798583943, NULL, NULL, 'queued', '0x9e37ae236be063e10c88e748bc5b813d732a51e23a6e2b9777d2076f16345050', '0x0000000000000000000000000000000000000000000000000000000000000000', NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: chains; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chains VALUES (270, 1, 11, 'priority-tree 097a033b-a405-4761-b482-7fd9e415aaad', '{"adapter":"inbox","origin":{"l2ChainId":270,"startIndex":0,"deploymentBlock":1,"lastBatch":0,"treeSize":0,"firstUnexecuted":0,"peaks":[],"expiryPeriod":259200},"genesisHash":"0xad4f354d29e4b5f98e92f646aa990d0d32e8475a0fc49c85ea4ea232cfad3f46","phase":"synced","firstStoredOperation":0,"firstStoredBatch":1,"root":"0xb1b8eb777927ad2ac5dd919a58fb287d0b77c522b68bbc714192f45657f60a7e","checkedOperations":6,"confirmedOperations":6,"finalizedBatch":1,"finalizedOperations":1,"recheckBatches":false,"l1":{"chainId":31337,"address":"0x5fbdb2315678afecb367f032d93f642f64180aa3","cursor":{"totalOperations":6,"firstUnexecuted":2,"lastBatch":2,"blockNumber":18,"blockHash":"0x685a12b42ce031e93b2d0b25f8d87c0583accd28970ef161d2abffcd7b66347a"},"finalized":{"blockNumber":10,"blockHash":"0xc84389618cd37a9a77957582e5203f8ab3c65b22f8cc165ef19f458109a51733","totalOperations":6,"firstUnexecuted":1,"lastBatch":1},"verifiedBlock":18,"state":"live","move":{"epoch":0,"settling":true,"returned":false,"sentSize":0,"lastSentBlock":0,"link":{"chainId":0,"inbox":"0x0000000000000000000000000000000000000000","messenger":"0x0000000000000000000000000000000000000000"}}}}', '1798583936.076195 16384 726');


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events VALUES (270, 1798583942529006, 1798583942529000, 0, 6, 1798583942, 6, 'operation', NULL);
INSERT INTO public.events VALUES (270, 1798583942529007, 1798583942529006, 0, 6, 1798583942, 6, 'confirmed', NULL);
INSERT INTO public.events VALUES (270, 1798583942529008, 1798583942529007, 1, 2, 1798583942, 6, 'queued', NULL);
INSERT INTO public.events VALUES (270, 1798583942529009, 1798583942529008, 1, 2, 1798583942, 6, 'submitted', NULL);
INSERT INTO public.events VALUES (270, 1798583942529010, 1798583942529009, 1, 2, 1798583942, 5, 'executed', NULL);
INSERT INTO public.events VALUES (270, 1798583942529011, 1798583942529010, 1, 2, 1798583942, 5, 'finalized', NULL);
INSERT INTO public.events VALUES (270, 1798583942529012, 1798583942529011, 2, 3, 1798583942, 5, 'queued', NULL);
INSERT INTO public.events VALUES (270, 1798583942529013, 1798583942529012, 2, 3, 1798583942, 5, 'submitted', NULL);
INSERT INTO public.events VALUES (270, 1798583942529014, 1798583942529013, 2, 3, 1798583943, 4, 'executed', NULL);
INSERT INTO public.events VALUES (270, 1798583942529015, 1798583942529014, 3, 4, 1798583943, 4, 'queued', NULL);
INSERT INTO public.events VALUES (270, 1798583942529016, 1798583942529015, 3, 4, 1798583943, 4, 'submitted', NULL);
INSERT INTO public.events VALUES (270, 1798583942529017, 1798583942529016, 4, 5, 1798583943, 4, 'queued', NULL);


--
-- Data for Name: executions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.executions VALUES (270, 1, 0, 1, 8, 1798583942, 'l1', '0x2afff271b80eabb1e1df4f05078a9f3083c23233087baa7277e9f0587a66d389', '0x0000000000000000000000000000000000000000000000000000000000000000', '0x8ada858d0ef80a42b21afdccbf81026e8fc30b129f146cb12a0eec27ad1c7e5a');
INSERT INTO public.executions VALUES (270, 2, 1, 2, 18, 1798583942, 'l1', '0x08f96236e094e46f8046d4721245b08dc0965fd97b8bb18d8ee261cb7016b8af', '0x0000000000000000000000000000000000000000000000000000000000000000', '0x26609fd9246b4681234d390d503790d246787b74fab1d14ec21b5ca606951b3f');


--
-- Data for Name: lookups; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: marks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.marks VALUES (270, 8, 6, 1, 1, 'l1', '0xf7ab54f1a93fdd6cbdd5d2ac83743184fb9925f9bfa38450981de72c6d13c8a4');
INSERT INTO public.marks VALUES (270, 18, 6, 2, 2, 'l1', '0x685a12b42ce031e93b2d0b25f8d87c0583accd28970ef161d2abffcd7b66347a');


--
-- Data for Name: meta; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.meta VALUES ('ae0fc7a3-5f57-4871-bcc3-e75b3e185f2f', 4);


--
-- Data for Name: operations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.operations VALUES (270, 0, 6, 1798583941, '[[2,1798583937,1798843137,"1000000","0",0],[3,1798583938,1798843138,"1000000","0",1],[4,1798583938,1798843138,"1000000","0",2],[5,1798583939,1798843139,"1000000","0",1],[6,1798583940,1798843140,"1000000","0",1],[7,1798583941,1798843141,"1000000","0",1]]', '\xf39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266', '\xf39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266', '\x66fc366669fd76f8bdff3d4d70ef480533fae2382939b458aabc11cffea1a1d7747cff4433ff4c470b547ebb396a3419c4f3b7265b8d548eb99493409fac5526109a59ba9cf04ca7291b0963a6914d9ae7f7a531bd1db4269ac00baf3dc2fe5bba723580bb7ba514ec02a2bfcbd9030c56c822cd6f6552a3f286d756a51e346abf9ee26cfdf37d51789279693f2391d4a6e2aae2532c6f3fe2f2fd40a6c3d96776883f48b6bb24c9aca684fe7ea342eb7497885c55f7e84093be83f0d9db9270', '\xc58878da6fb9a236139d1b0549d58a8d9e9221ad3e85e59b633b926de6792a33348c700aeba089677251f72548cb36b5f34d62b344670a17a397bba5af27427f892e352cc2b8c99aac5c257723032c18a3cff0cb19871f97b92a86e4fbd97ce459bba4e974fb8f7ce65e02435be4ae103e8cf206075c3c3e92def5366899f790ddb9a01985beab798611a5624e78b9d266ee04e602b22e133d42c2bc9fc239fa078732736a33732855fd8dcb9d92007104cf2828cc80cf51371409584598683e', '\x010203040506');


--
-- Data for Name: peaks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.peaks VALUES (270, 0, '[]');


--
-- Data for Name: provers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.provers VALUES ('priority-tree 097a033b-a405-4761-b482-7fd9e415aaad', '[270]', '[270]', 0, 1798583951380);


--
-- Data for Name: results; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: signers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.signers VALUES ('l1:31337', '0x70997970c51812dc3a010c7d01b50e0d17dc79c8', 1798583943238);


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
-- Name: results_by_batch; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_by_batch ON public.results USING btree (chain, batch);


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


