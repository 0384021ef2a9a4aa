// The entry point of kit.js: the kit, and what the screens use of Preact.
export * from "./index";
export { Component, Fragment, createContext, createElement, createRef, render } from "preact";
export * from "preact/hooks";
export { jsx, jsxs } from "preact/jsx-runtime";
