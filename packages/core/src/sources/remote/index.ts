/**
 * Skills that were published as a site or as an archive. It uses only web APIs.
 *
 * @module @skillspool/core/remote
 */
export { archive } from "./archive.ts";
export { type RemoteOptions, remote } from "./remote.ts";
