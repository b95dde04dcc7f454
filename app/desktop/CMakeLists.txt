noughts_library(noughts_desktop
    SOURCES
        BoardMenuController.cpp Desktop.cpp FileController.cpp GameController.cpp
        HistoryController.cpp HistoryModel.cpp NetworkController.cpp OpponentController.cpp
        ViewController.cpp
        coach/AnalysisController.cpp coach/HintController.cpp coach/PuzzleController.cpp
        coach/ReviewController.cpp
    LINKS noughts_ui noughts_network noughts_options)

add_executable(noughts WIN32 main.cpp)
target_link_libraries(noughts PRIVATE noughts_desktop)
install(TARGETS noughts)
