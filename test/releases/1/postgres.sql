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
    "transactionHash" text
);


--
-- Name: chains; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.chains (
    id bigint NOT NULL,
    fence bigint NOT NULL,
    revision bigint NOT NULL,
    owner text,
    record text NOT NULL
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

INSERT INTO public.attempts VALUES (0, 0, 270, 0, 1, 2, 1, 1798376032179, 7, 8, 'l1:31337', '0x70997970c51812dc3a010c7d01b50e0d17dc79c8', 'execute', '0x712d8441ac57ab79fb89f056eda849bde24741bf171f2e16bea20b369721b2d3', '0x02f90252827a6980843b9aca008471e1ef9a82d5f6945fbdb2315678afecb367f032d93f642f64180aa380b901e4b2883890000000000000000000000000000000000000000000000000000000000000004000000000000000000000000000000000000000000000000000000000000000e00000000000000000000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000100000000000000000000000000000000000000000000000000000000000000014f4b302284fc8f1fe50c0f7759fcd3246129ac53c25428dc77638dfc7788512000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000008000000000000000000000000000000000000000000000000000000000000000a000000000000000000000000000000000000000000000000000000000000000c000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000118f4884e91c458735cd669a872d7883166d207d1f3311b4f9a8d7a8102bdabbbc001a08f9c82d176991c922939180c252b017d3851f20ff813ed0e8dc72daaff6550afa029085ab74b2b14233c36d34051696fa4f0a2734578596e80302bd45c782282cc');
INSERT INTO public.attempts VALUES (1, 0, 270, 0, 2, 3, 2, 1798376033468, 17, 18, 'l1:31337', '0x70997970c51812dc3a010c7d01b50e0d17dc79c8', 'execute', '0xdef26077982f86f7fb5707b27de7f6c3ec30389a90a49e3d59bc373743cb19cb', '0x02f90272827a6901843b9aca008449e375d282d9ed945fbdb2315678afecb367f032d93f642f64180aa380b90204b2883890000000000000000000000000000000000000000000000000000000000000004000000000000000000000000000000000000000000000000000000000000000e000000000000000000000000000000000000000000000000000000000000000010000000000000000000000000000000000000000000000000000000000000002000000000000000000000000000000000000000000000000000000000000000172a1bd7a20a9b8a9b5b613990ec196330fe6a7236e095f4c9f442c3c1d3a9ce100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002000000000000000000000000000000000000000000000000000000000000008000000000000000000000000000000000000000000000000000000000000000c000000000000000000000000000000000000000000000000000000000000000e0000000000000000000000000000000000000000000000000000000000000000118f4884e91c458735cd669a872d7883166d207d1f3311b4f9a8d7a8102bdabbb0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000189ec002607d55fb25ded1a5e3262b86bbbaee8260944919768994dbc8b512e32c001a06d8164026ba9bad82656c8219473ebbda0c4daa77f14dc356b3253634cc49578a04916d2cc98f681675342b92a4dc5769d3b823278ba0ebb4306dcb599f6806e85');
INSERT INTO public.attempts VALUES (2, 0, 270, 0, 3, 4, 4, 1798376034443, 18, NULL, 'l1:31337', '0x70997970c51812dc3a010c7d01b50e0d17dc79c8', 'execute', '0xbfd9dc275fbed67951bc8bffd9eccfdcf4f5453ae0e6078e7a44ce5abf4e3895', '0x02f902b2827a6902843b9aca0084481a605882df40945fbdb2315678afecb367f032d93f642f64180aa380b90244b2883890000000000000000000000000000000000000000000000000000000000000004000000000000000000000000000000000000000000000000000000000000000e00000000000000000000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000300000000000000000000000000000000000000000000000000000000000000026fdaaf1475197f5ab10ea86ed68e58482dd763dd070248faec50a7f52f0b3b9200000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004000000000000000000000000000000000000000000000000000000000000008000000000000000000000000000000000000000000000000000000000000000e0000000000000000000000000000000000000000000000000000000000000010000000000000000000000000000000000000000000000000000000000000000020000000000000000000000000000000000000000000000000000000000000000503de1472501a32121d6ef243824ec90af4c1f1e8d0cae4076fe35fa391f3ecd00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002eedc1bf6015142d3e228a8ee2a8539e12ac3292f3e890366a903c8a9b9a95619845ed189fc01280dce6aae4bc0f9e813601b624c5c3dbf80120f371d7c995065c080a06764ed14e971ff2cd434bfac2f8bd8cd9b1ad9f34eefff33ba7f2e1f6e2ca1f9a009d9975eef5687d7984ecc267aeac1da1824bdae1aab2c1c430d9d64ebeceec5');


--
-- Data for Name: batches; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.batches VALUES (270, 1, 0, 1, 1798376031, 1798376032, 45645, 'submitted', '0x4f4b302284fc8f1fe50c0f7759fcd3246129ac53c25428dc77638dfc77885120', '0x0000000000000000000000000000000000000000000000000000000000000000', NULL, NULL, '0x712d8441ac57ab79fb89f056eda849bde24741bf171f2e16bea20b369721b2d3');
INSERT INTO public.batches VALUES (270, 2, 1, 2, 1798376033, 1798376033, 46491, 'submitted', '0x72a1bd7a20a9b8a9b5b613990ec196330fe6a7236e095f4c9f442c3c1d3a9ce1', '0x0000000000000000000000000000000000000000000000000000000000000000', NULL, NULL, '0xdef26077982f86f7fb5707b27de7f6c3ec30389a90a49e3d59bc373743cb19cb');
INSERT INTO public.batches VALUES (270, 3, 2, 4, 1798376034, 1798376034, NULL, 'submitted', '0x6fdaaf1475197f5ab10ea86ed68e58482dd763dd070248faec50a7f52f0b3b92', '0x0000000000000000000000000000000000000000000000000000000000000000', NULL, NULL, '0xbfd9dc275fbed67951bc8bffd9eccfdcf4f5453ae0e6078e7a44ce5abf4e3895');
INSERT INTO public.batches VALUES (270, 4, 4, 5, 1798376034, NULL, NULL, 'queued', '0xa485e8fa825c3e78033fc04b94edd9f0e427a83356803c0b4ed88f0087a76a5d', '0x0000000000000000000000000000000000000000000000000000000000000000', NULL, NULL, NULL);


--
-- Data for Name: chains; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chains VALUES (270, 1, 11, 'priority-tree b8eaa6a1-df93-40ce-811e-7874137bb306', '{"adapter":"inbox","origin":{"l2ChainId":270,"startIndex":0,"deploymentBlock":1,"lastBatch":0,"treeSize":0,"firstUnexecuted":0,"peaks":[],"expiryPeriod":259200},"genesisHash":"0x49f5e392068a20c359d8cf257206a06212660c44710fcfaebd2d8d9bf5587a22","phase":"synced","firstStoredOperation":0,"firstStoredBatch":1,"root":"0x29d476442463830b3f5d0c6cfeb8f2ecdf070c727cdb900c0c9b5e72141ef212","checkedOperations":6,"confirmedOperations":6,"finalizedBatch":1,"finalizedOperations":1,"recheckBatches":false,"l1":{"chainId":31337,"address":"0x5fbdb2315678afecb367f032d93f642f64180aa3","cursor":{"totalOperations":6,"firstUnexecuted":2,"lastBatch":2,"blockNumber":18,"blockHash":"0x3a04894d7f62f07dd90e3fd8c461f90c8c936a74f676144db52034dd71ee5d31"},"finalized":{"blockNumber":10,"blockHash":"0x23b11b522ba0be07f30425f55e1bf0de2eab38140029867ec6254674679fd0db","totalOperations":6,"firstUnexecuted":1,"lastBatch":1},"verifiedBlock":18,"state":"live","move":{"epoch":0,"settling":true,"returned":false,"sentSize":0,"lastSentBlock":0,"link":{"chainId":0,"inbox":"0x0000000000000000000000000000000000000000","messenger":"0x0000000000000000000000000000000000000000"}}}}');


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events VALUES (270, 1798376031788006, 1798376031788000, 0, 6, 1798376031, 6, 'operation', NULL);
INSERT INTO public.events VALUES (270, 1798376031788007, 1798376031788006, 0, 6, 1798376031, 6, 'confirmed', NULL);
INSERT INTO public.events VALUES (270, 1798376031788008, 1798376031788007, 1, 2, 1798376031, 6, 'queued', NULL);
INSERT INTO public.events VALUES (270, 1798376031788009, 1798376031788008, 1, 2, 1798376032, 6, 'submitted', NULL);
INSERT INTO public.events VALUES (270, 1798376031788010, 1798376031788009, 1, 2, 1798376032, 5, 'executed', NULL);
INSERT INTO public.events VALUES (270, 1798376031788011, 1798376031788010, 1, 2, 1798376032, 5, 'finalized', NULL);
INSERT INTO public.events VALUES (270, 1798376031788012, 1798376031788011, 2, 3, 1798376033, 5, 'queued', NULL);
INSERT INTO public.events VALUES (270, 1798376031788013, 1798376031788012, 2, 3, 1798376033, 5, 'submitted', NULL);
INSERT INTO public.events VALUES (270, 1798376031788014, 1798376031788013, 2, 3, 1798376033, 4, 'executed', NULL);
INSERT INTO public.events VALUES (270, 1798376031788015, 1798376031788014, 3, 4, 1798376034, 4, 'queued', NULL);
INSERT INTO public.events VALUES (270, 1798376031788016, 1798376031788015, 3, 4, 1798376034, 4, 'submitted', NULL);
INSERT INTO public.events VALUES (270, 1798376031788017, 1798376031788016, 4, 5, 1798376034, 4, 'queued', NULL);


--
-- Data for Name: executions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.executions VALUES (270, 1, 0, 1, 8, 1798376031, 'l1', '0x4f4b302284fc8f1fe50c0f7759fcd3246129ac53c25428dc77638dfc77885120', '0x0000000000000000000000000000000000000000000000000000000000000000', '0x712d8441ac57ab79fb89f056eda849bde24741bf171f2e16bea20b369721b2d3');
INSERT INTO public.executions VALUES (270, 2, 1, 2, 18, 1798376032, 'l1', '0x72a1bd7a20a9b8a9b5b613990ec196330fe6a7236e095f4c9f442c3c1d3a9ce1', '0x0000000000000000000000000000000000000000000000000000000000000000', '0xdef26077982f86f7fb5707b27de7f6c3ec30389a90a49e3d59bc373743cb19cb');


--
-- Data for Name: lookups; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: marks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.marks VALUES (270, 8, 6, 1, 1, 'l1', '0xe8537a0d54d993d52c6a3cd3e783929cca8a616f418653814a027b26667b8321');
INSERT INTO public.marks VALUES (270, 18, 6, 2, 2, 'l1', '0x3a04894d7f62f07dd90e3fd8c461f90c8c936a74f676144db52034dd71ee5d31');


--
-- Data for Name: meta; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.meta VALUES ('976b6d15-b021-4e8d-a1cf-9122e8926392', 1);


--
-- Data for Name: operations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.operations VALUES (270, 0, 6, 1798376023, '[[2,1798376010,1798635210,"1000000","0",0],[3,1798376012,1798635212,"1000000","0",1],[4,1798376015,1798635215,"1000000","0",2],[5,1798376018,1798635218,"1000000","0",1],[6,1798376020,1798635220,"1000000","0",1],[7,1798376023,1798635223,"1000000","0",1]]', '\xf39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266', '\xf39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266f39fd6e51aad88f6f4ce6ab8827279cfffb92266', '\x18f4884e91c458735cd669a872d7883166d207d1f3311b4f9a8d7a8102bdabbb89ec002607d55fb25ded1a5e3262b86bbbaee8260944919768994dbc8b512e32eedc1bf6015142d3e228a8ee2a8539e12ac3292f3e890366a903c8a9b9a95619845ed189fc01280dce6aae4bc0f9e813601b624c5c3dbf80120f371d7c99506570b1d051dbb2cc51b3d2c4087744a572be1d2f0d99624c1e7e4646ab8a3ce8112dc017e381df3a7cb5068e5c50e72cd3e6b3deb0772839926ad37cccf44413c0', '\x23b50cebfdc24c6fdcd17996ed9e750ce0298b104f02b21afc7345ff90d0a9e60233a5913c4e8b12c52d13284ae039ab4972ef9e22fd9c37b9aaea3131118ca8667159c1c22f877feceabbee6d5f9cfe01937de553a726d655c60d700cd01573ccad8812348271894cf669bcf867690eb5fcd9e733b705f162a1e1f21dbf08c2a71e586adf6e24351d0f752252a9c1ce90fa0ce9a310a7b6fc0ba4074c939db0d2cb934621b7febb798165e478e608caaa8a6bb346298c3ca1e1f9b73f39fa3d', '\x010203040506');


--
-- Data for Name: peaks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.peaks VALUES (270, 0, '[]');


--
-- Data for Name: provers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.provers VALUES ('priority-tree b8eaa6a1-df93-40ce-811e-7874137bb306', '[270]', '[270]', 0, 1798376042851);


--
-- Data for Name: signers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.signers VALUES ('l1:31337', '0x70997970c51812dc3a010c7d01b50e0d17dc79c8', 1798376034443);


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
-- PostgreSQL database dump complete
--


