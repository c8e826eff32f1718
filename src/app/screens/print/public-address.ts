/** This computer, a name that only a local network knows, or a bare number, which is seldom anything else. */
const NOT_PUBLIC = /^[^.]*$|\.(localhost|local|lan|internal|home\.arpa)$|^[\d.]+$/;

/** The site's address, if a pupil's phone could reach it from home. */
export const publicAddress = ({ hostname, origin, pathname }: URL | Location = location): string | null =>
  NOT_PUBLIC.test(hostname) ? null : origin + pathname;
