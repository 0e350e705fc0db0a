storage-bad-text = The text holds bytes that are no characters. Check the encoding of the console or the file, and type it again.
storage-large = This is too large to store: one record of a game or a ledger may take up to { $limit } MB. Nothing has changed.
storage-turns = A game can't be longer than { $limit } turns. Declare its result, and go on in a new one.
storage-entries = There can't be more than { $limit } entries, edits and amendments between two turns.
storage-output = The output could not be written: { $cause }. Whatever the command changed is saved, so don't repeat it: “show” prints the post again.
storage-number = A number from −{ $limit } to { $limit } is needed here.
