declare module "*.css";

/** The folders of screens/, which the bundler fills in. */
declare const SCREENS: readonly string[];
