# Writes a source file that defines heddle::NAME() from text files, so that the engine needs no data folder.
function(heddle_embed_files function folder)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
    target_sources(heddle_engine PRIVATE "${output}")
    set(rows "")
    foreach(name IN LISTS ARGN)
        file(READ "${folder}/${name}" text)
        string(APPEND rows "        {\"${name}\", R\"embedded(${text})embedded\"},\n")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/${name}")
    endforeach()
    file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT [=[
#include "engine/compile/toolchain/support_files.h"

std::vector<heddle::EmbeddedFile> heddle::@function@() {
    return {
@rows@    };
}
]=])
endfunction()
