import { inspect } from "node:util";
import { expect } from "chai";
import { checkDatabase } from "../src/doctor/database.ts";
import { kindOf } from "../src/store/location.ts";
import { securitiesOf } from "../src/store/postgres-tls.ts";
import { parsePostgresUrl } from "../src/store/postgres-url.ts";

describe("a database's URL", () => {
  for (const [text, label, parameters = {}, environment = {}] of [
    ["postgres://me:p%40ss@db/name", "db:5432/name", { user: "me", password: "p@ss" }],
    ["postgres://me:p@ss:50%@db/name", "db:5432/name", { password: "p@ss:50%" }],
    ["postgres://me:password=1@db/name", "db:5432/name", { password: "password=1" }],
    ["postgresql://a:1,b,[::1]:3/my%20name", "a:1,b:5432,[::1]:3/my name"],
    ["postgres:///?host=a,b&port=7&dbname=name", "a:7,b:7/name"],
    ["postgres://me@/name?host=/run/postgresql", "/run/postgresql:5432/name", { user: "me" }],
    ["postgres://%2Frun%2Fpostgresql/name", "/run/postgresql:5432/name"],
    ["postgres://db/name?user=me@db&password=a@b", "db:5432/name", { user: "me@db", password: "a@b" }],
    ["postgres://db/name?password=a+b%20c%2B", "db:5432/name", { password: "a+b c+" }],
    ["postgres:///name", "db:7/name", { sslmode: "require" }, { PGHOST: "db", PGPORT: "7", PGSSLMODE: "require" }],
    ["postgres://db/name?sslmode=disable", "db:5432/name", { sslmode: "disable" }, { PGSSLMODE: "require" }],
  ]) {
    it(`is read from ${text}`, () => {
      const url = parsePostgresUrl(text, environment);
      expect(url.label).to.equal(label);
      expect({ ...url.parameters, ...parameters }).to.deep.equal(url.parameters);
    });
  }

  for (const text of [
    ...["&", ";", " ", "/", "%3F", ","].map((mark) => `postgres://db/name${mark}password=hunter2`),
    "postgres://db&password=hunter2",
    "postgres://db:5432;pwd=hunter2/name",
    "postgres://db/name&secret=hunter2",
    "postgres://db/name%26password%3Dhunter2",
    "postgres://db/name?sslmode=require?password=hunter2",
    "postgres://db/name?sslmode=require:hunter2",
    "postgres://db/name?sslhunter2=1",
    "postgres://db/name?sslrootcert=ca.pem;password=hunter2",
    "postgres://db/name?user=me;Password=hunter2",
    "postgres://db/name?options=-c%20password=hunter2",
    "postgres://me;password=hunter2@db/name",
    "postgres://me%3Ahunter2@db/name",
    "postgres://me:hunter2/name",
    "postgres://me:hunter2%40db/name",
    "postgres://me:12/hunter2@db/name",
    "postgres://db/name?host=me:hunter2",
    "jdbc:postgresql://db/name?password=hunter2",
    "me:a/hunter2@db/name",
    "host=db password=hunter2",
    "Server=db;Pwd=hunter2",
  ]) {
    it(`is refused without its password: ${text}`, () => {
      const open = () => kindOf(text) === "postgres" && securitiesOf(parsePostgresUrl(text, {}).parameters, "db");
      expect(open)
        .to.throw(/not valid|not known/)
        .and.satisfy((error) => !inspect(error).includes("hunter2"));
    });
  }

  it("is refused if it asks for a protection that would be ignored", () => {
    const open = (query) => () => securitiesOf(parsePostgresUrl(`postgres://db/name?${query}`, {}).parameters, "db");
    for (const query of [
      "sslMode=verify-full",
      "ssl-mode=require",
      "sslcrl=a.crl",
      "gssencmode=require",
      "require_auth=scram-sha-256",
      "channel_binding=required",
    ])
      expect(open(query), query).to.throw("not known");
    expect(open("schema=public&gssencmode=disable&channel_binding=prefer&application_name=me")).not.to.throw();
  });

  it("is not taken by doctor for the name of a missing file", async () => {
    const report = { check: (_, examine) => examine() };
    const outcome = await checkDatabase(report, "host=db password=hunter2").catch((error) => error);
    expect(outcome.message).to.include("not valid").and.not.to.include("hunter2");
  });
});
