// Loaded into `sequence`, so that the drill can kill it between any two writes to its journal.
import Database from "libsql";

/** The drill lights the fuse, and each write burns a bit of it. */
let fuse = Number.POSITIVE_INFINITY;
process.on("message", (length) => (fuse = Math.min(fuse, length)));
process.on("disconnect", () => process.exit(1));

const { prepare } = Database.prototype;
Database.prototype.prepare = function (sql) {
  const statement = prepare.call(this, sql);
  const run = statement.run.bind(statement);
  statement.run = (...args) => {
    if (--fuse < 0) process.kill(process.pid, "SIGKILL");
    return run(...args);
  };
  return statement;
};
