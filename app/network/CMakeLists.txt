noughts_library(noughts_network
    SOURCES
        BoardJson.cpp Guest.cpp Host.cpp HostCheck.cpp Http.cpp HttpListener.cpp Invitation.cpp
        Link.cpp Lobby.cpp MatchView.cpp MatchWords.cpp Messages.cpp NetworkMatch.cpp
        QrCode.cpp RequestOutcome.cpp Spectators.cpp WebPage.cpp
    LINKS noughts_page noughts_storage Qt6::WebSockets)

# Only Boost's headers are used, for Beast's HTTP parser.
find_path(BOOST_INCLUDE_DIR boost/beast/http.hpp REQUIRED)
target_include_directories(noughts_network SYSTEM PRIVATE ${BOOST_INCLUDE_DIR})
# It brings the system's socket headers, whose macros must not reach the other files.
set_source_files_properties(Http.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# conda-forge has no library that makes QR codes, so the game must build without one.
find_package(ZXing QUIET)
if(ZXing_FOUND)
    target_link_libraries(noughts_network PRIVATE ZXing::ZXing)
    target_compile_definitions(noughts_network PUBLIC NOUGHTS_HAS_QR_CODES)
else()
    message(WARNING "ZXing-C++ was not found. A host will show its address without a QR code.")
endif()
