type LogMethod = (fields: object, message: string) => void;

/** A pino logger is one. */
export interface Logger {
  debug: LogMethod;
  info: LogMethod;
  warn: LogMethod;
  error: LogMethod;
}

const ignore = (): void => {};

export const silent: Logger = { debug: ignore, info: ignore, warn: ignore, error: ignore };
