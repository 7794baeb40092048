// The script of the page that a card's QR code opens. It hands the code to the client, in the way
// that players/carried-code.js reads. A redirect also keeps this address out of the history's list.

window.name = `wordduel.code.${location.hash.slice(1)}`;
location.replace("/?page=link");
