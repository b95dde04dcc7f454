noughts_library(noughts_desktop
    SOURCES
        BoardMenuController.cpp Desktop.cpp FileController.cpp FileDialogs.cpp HintController.cpp
        HistoryController.cpp HistoryModel.cpp Launch.cpp EffectsController.cpp NetworkController.cpp
        OpponentController.cpp PeopleController.cpp Presenter.cpp ProgressController.cpp SeriesController.cpp
        LinesController.cpp QuitController.cpp SaveController.cpp
        StudyController.cpp StudyListController.cpp ValuesController.cpp ViewController.cpp
    LINKS noughts_activities noughts_options noughts_ui)

add_executable(noughts WIN32 main.cpp)
target_link_libraries(noughts PRIVATE noughts_desktop)
install(TARGETS noughts)
