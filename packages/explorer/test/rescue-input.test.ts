import { expect } from "chai";
import { readFields, readLink, writeLink } from "../src/rescue/model/link.ts";
import { readRequest } from "../src/rescue/model/request.ts";

const inbox = `0x${"ab".repeat(20)}`;
const tx = `0x${"cd".repeat(32)}`;

describe("what is typed into the rescue page", () => {
  const linkOf = (...texts) => writeLink(readFields(...texts).link);

  it("gives the same link however an address, a hash or a number is pasted", () => {
    const wanted = `#inbox=${inbox}&tx=${tx}`;
    expect(linkOf(` ${inbox.toUpperCase()}\n`, `https://etherscan.example/tx/${tx}#eventlog`)).to.equal(wanted);
    expect(linkOf(inbox.slice(2), `${tx.slice(0, 30)}\u200b${tx.slice(30)}`)).to.equal(wanted);
    expect(linkOf(inbox, "#1,024")).to.equal(`#inbox=${inbox}&operation=1024`);
    expect(linkOf(inbox, " ")).to.equal(`#inbox=${inbox}`);
  });

  it("takes a whole link in either field, with operation 0 too", () => {
    const fragment = `#chain=1&inbox=${inbox}&tx=${tx}&operation=0`;
    expect(writeLink(readLink(fragment))).to.equal(fragment);
    for (const texts of [
      [`file:///rescue.html${fragment}`, ""],
      ["", `See https://a.example/rescue.html${fragment} please`],
    ]) {
      expect(linkOf(...texts)).to.equal(fragment);
    }
  });

  it("names each field's fault, and gives no link or request then", () => {
    expect(readFields(tx, inbox)).to.eql({
      inbox: "An address is 0x and 40 hex digits. This one has 64.",
      subject: "A hash is 0x and 64 hex digits. This one has 40.",
    });
    const { request, faults } = readRequest({ target: inbox, data: "0x12g4", gasLimit: "0" });
    expect([request, faults.target]).to.eql([undefined, undefined]);
    expect([faults.data, faults.gasLimit].join(" ")).to.match(/hex digits.* above 0/);
  });
});
