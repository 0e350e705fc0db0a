limits-units = Too many units on one side: { $count }. The limit is { $limit }.
