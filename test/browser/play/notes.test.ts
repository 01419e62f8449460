import { describeInBrowser } from '../../support/browser';
import { centuryTable } from '../../support/century';
import { DESKTOP, usePlayPage } from '../../support/play-page';
import { useApi } from '../../support/server';

describeInBrowser('notes', () => {
  const api = useApi();
  const { sitAs } = usePlayPage(api);

  async function annEditing() {
    const table = await centuryTable(api);
    const { note } = await table.ann.do(
      'noteCreate',
      { title: 'Suspects', text: 'The cook. The vicar.' },
      'note { id }',
    );
    const ann = await sitAs(table.ann);
    await ann.goTo('Notes');
    await ann.click('Edit or share');
    const read = async (seat) =>
      (await seat.query('query ($id: ID!) { note(id: $id) { text } }', { id: note.id })).note?.text;
    return { table, ann, noteId: note.id, read };
  }

  test('the second of two writers sees both texts, and loses nothing', async () => {
    const { table, ann, noteId, read } = await annEditing();
    await ann.fill('Text', 'The cook. The vicar. The maid.');
    await table.gm.do('noteUpdate', { noteId, text: 'The cook has an alibi.' });
    await ann.sees('The cook has an alibi.');
    expect(await ann.top.getByLabel('Text', { exact: true }).inputValue()).toContain('The maid.');
    await ann.inspect('note-conflict');
    await ann.click('Keep both');
    await ann.submit('Save the note');
    expect(await read(table.gm)).toBe('The cook has an alibi.\n\nThe cook. The vicar. The maid.');
  });

  test('an abandoned tick publishes nothing, and an old draft brings no sentence back', async () => {
    const { table, ann, noteId, read } = await annEditing();
    await ann.choose('Show it to everyone');
    await ann.fill('Text', 'The cook. The vicar!');
    await ann.page.keyboard.press('Escape');
    await ann.click('Edit or share');
    await ann.sees('A draft that you did not send.');
    await ann.submit('Save the note');
    expect([await read(table.gm), await read(table.bob)]).toEqual(['The cook. The vicar!', undefined]);

    await ann.click('Edit or share');
    await ann.fill('Text', 'The cook. The vicar!!');
    await ann.page.keyboard.press('Escape');
    await table.gm.do('noteUpdate', { noteId, text: 'Only the cook.' });
    await ann.sees('Only the cook.');
    await ann.click('Edit or share');
    await ann.choose('Show it to everyone');
    await ann.submit('Save the note');
    expect(await read(table.bob)).toBe('Only the cook.');
  });

  test('a player passes on a clue', async () => {
    const table = await centuryTable(api);
    await table.gm.do('noteCreate', { title: 'The matchbook', text: 'Blue Parrot', seatIds: [table.ann.id] });
    const ann = await sitAs(table.ann);
    await ann.goTo('Notes');
    await ann.click('Pass it on');
    await ann.choose('Bob');
    await ann.click('Pass on a note');
    await ann.submit('Yes, go ahead');
    const { campaign } = await table.bob.query('{ campaign { notes { nodes { title } } } }');
    expect(campaign.notes.nodes).toEqual([{ title: 'The matchbook' }]);
  });

  test('a long list comes a page at a time, and can be searched', async () => {
    const { gm } = await centuryTable(api);
    for (let number = 1; number <= 13; number++)
      await gm.do('noteCreate', { title: `Clue ${number}`, text: '…' });
    const page = await sitAs(gm, DESKTOP);
    await page.goTo('Notes');
    await page.card('Clue 13').waitFor();
    expect(await page.card('Clue 1').count()).toBe(0);
    await page.click('Older');
    await page.card('Clue 1').waitFor();
    await page.fill('Search the notes', '7');
    await page.card('Clue 7').waitFor();
    expect(await page.page.locator('.note').count()).toBe(1);
  });
});
