hooks-no-entry = This rule system has no “{ $name }” entry. Change the values themselves with “edit”.
