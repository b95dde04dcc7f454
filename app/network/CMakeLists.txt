noughts_library(noughts_network
    SOURCES Guest.cpp Host.cpp Invitation.cpp Link.cpp Lobby.cpp Messages.cpp NetworkMatch.cpp
    LINKS noughts_storage Qt6::WebSockets)
