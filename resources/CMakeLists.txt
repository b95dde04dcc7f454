add_library(noughts_resources STATIC)
set_target_properties(noughts_resources PROPERTIES UNITY_BUILD OFF)
target_link_libraries(noughts_resources PRIVATE Qt6::Core)
file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg faces/*.svg)
qt_add_resources(noughts_resources icons PREFIX / FILES ${icons})

# The page that a host serves to browsers.
add_library(noughts_page STATIC)
set_target_properties(noughts_page PROPERTIES UNITY_BUILD OFF)
target_link_libraries(noughts_page PRIVATE Qt6::Core)
file(GLOB page CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    web/page/*.css web/page/*.html web/page/*.js)
qt_add_resources(noughts_page page PREFIX /page BASE web/page FILES ${page})
qt_add_resources(noughts_page page_icon PREFIX /page BASE icons FILES icons/noughts.svg)
