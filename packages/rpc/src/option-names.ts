// How a message names an option. Messages leave by errors, logs, the status and the database, so the name is chosen
// where the message is made.

let spell = (option: string): string => `\`${option}\``;

/** Call it when the message is made, and not while a module loads. */
export function optionName(option: string): string {
  return spell(option);
}

/** For a program whose users set the options under other names, as the command's do with flags. */
export function nameOptionsWith(spelling: (option: string) => string): void {
  spell = spelling;
}
