# Makes engine/search/network/weights.txt. It is for developers, and is not installed.
add_executable(noughts-train EXCLUDE_FROM_ALL Learner.cpp Lesson.cpp SelfPlay.cpp main.cpp)
target_link_libraries(noughts-train PRIVATE noughts_options)
