import{useEffect as r}from"./kit.js";import{navigate as n}from"./kit.js";function o({route:e}){return r(()=>n(["#/sentence/room",...e.path].join("/"),{replace:!0}),[e]),null}export{o as default};
