var r=`${document.documentElement.lang}-u-nu-latn`,u=1-1e-12,i=t=>new Intl.DateTimeFormat(r,t),o=(t,n=0)=>t.toLocaleString(r,{style:"percent",maximumFractionDigits:n});function m(t,n=0){let e=.01/10**n;return t>0&&t<e?`<${o(e,n)}`:t>1-e&&t<u?`>${o(1-e,n)}`:o(t,n)}export{i as a,o as b,m as c};
//# sourceMappingURL=/static/built/chunks/chunk.YNSTLFNP.js.map
