noughts_library(noughts_network
    SOURCES
        Guest.cpp Host.cpp HostCheck.cpp Invitation.cpp Link.cpp Lobby.cpp MatchState.cpp Messages.cpp
        NetworkMatch.cpp
    LINKS noughts_storage Qt6::WebSockets)

# Only Boost's headers are used, for Beast's HTTP parser.
find_path(BOOST_INCLUDE_DIR boost/beast/http.hpp REQUIRED)
target_include_directories(noughts_network SYSTEM PRIVATE ${BOOST_INCLUDE_DIR})
find_package(ZXing REQUIRED)
target_link_libraries(noughts_network PRIVATE ZXing::ZXing)
