add_subdirectory(game)
add_subdirectory(records)
add_subdirectory(search)
add_subdirectory(coach)
