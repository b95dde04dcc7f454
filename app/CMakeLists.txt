add_subdirectory(session)
add_subdirectory(wording)
add_subdirectory(cli)
add_subdirectory(desktop)
