noughts_library(noughts_gomocup
    SOURCES Brain.cpp Commentary.cpp EngineGame.cpp Fields.cpp Inbox.cpp Info.cpp Stones.cpp Thought.cpp Yixin.cpp
    LINKS engine)

add_executable(pbrain-noughts main.cpp)
target_link_libraries(pbrain-noughts PRIVATE noughts_gomocup)
set_target_properties(noughts_gomocup pbrain-noughts PROPERTIES AUTOMOC OFF)
install(TARGETS pbrain-noughts)
