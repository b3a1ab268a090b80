import{Ca as c,D as a,u as t}from"/static/built/chunks/chunk.5ORL65K7.js";function f(r,e){let l={label:a("cancel"),run:e},o=c("progress",r,[{...l,style:""}],e),s=t("progress",{"aria-label":r});return o.querySelector("p")?.after(s),{update(n){s.value=n},close:()=>o.remove()}}export{f as a};
//# sourceMappingURL=/static/built/chunks/chunk.4ACCNF7G.js.map
