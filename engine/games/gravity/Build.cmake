embed_file(engine_gravity ${CMAKE_CURRENT_LIST_DIR}/book/book.txt builtInGravityBook)
