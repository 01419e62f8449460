document.title = 'Rulekeeper';
