const HELP = `# The next tabs are guided tours. Run their operations from the top
# down: click in one and press Ctrl-Enter. There is nothing to copy:
#
#   - A variable such as $rexId is filled from the latest result
#     that had the key rexId.
#   - The comment "As gm" above an operation sends the token that
#     a result gave as gmToken.
#
# Whatever you put under Variables or Headers comes first. To send a
# token of your own, as the last tab does, put this under Headers:
#
#   { "Authorization": "Bearer <token>" }

`;

const DEMO = `# The server's first start printed tokens for a demo
# campaign of each game. Paste one under Headers, in
# place of <token>, to see the campaign from that seat.
query DemoCampaign {
  campaign {
    name
    viewer {
      name
      role
    }
    characters {
      nodes {
        id
        name
      }
    }
    waitingOn {
      summary
    }
    events(last: 5) {
      nodes {
        summary
      }
    }
  }
}
`;

const { welcome, tours } = await (await fetch('explorer/tabs.json')).json();

/** A tour goes by the first line of its text. */
export const TOURS = tours.map((query) => {
  const tour = /^# A tour of (.*)\./.exec(query)[1];
  return { key: `tour of ${tour}`, tour, query };
});

export const FIRST_TABS = [
  // The comments of the document are for Sandbox.
  { key: 'welcome', query: HELP + welcome.replace(/^(#.*\n)+/, '') },
  ...TOURS,
  { key: 'demo', query: DEMO, headers: '{ "Authorization": "Bearer <token>" }' },
];
