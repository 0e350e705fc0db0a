# Reading players' posts
posts-fault-too-long = В посте может быть не больше { $limit } знаков.
posts-fault-too-many = Вставляйте не больше { $limit } постов за раз.
posts-fault-no-word = В прозвище должны быть буквы.
posts-fault-nicknames = У стороны может быть не больше { $limit } прозвищ.
posts-refused = { $name }: такой приказ отдать нельзя. { $cause }
