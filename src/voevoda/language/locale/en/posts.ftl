# Reading players' posts
posts-fault-too-long = A post may have at most { $limit } characters.
posts-fault-too-many = Paste at most { $limit } posts at a time.
posts-fault-no-word = A nickname must have letters in it.
posts-fault-nicknames = A side may have at most { $limit } nicknames.
posts-refused = { $name }: this order can't be given. { $cause }
