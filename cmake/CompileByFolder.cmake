# Compiles each folder of a target as one unit, and its small folders together. Most of a file's time goes to templates
# that its neighbours instantiate too, so this halves the build and the lint. The price: names in unnamed namespaces must
# differ within a unit.
function(heddle_compile_by_folder)
    foreach(target IN LISTS ARGN)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ${HEDDLE_COMPILE_BY_FOLDER} UNITY_BUILD_MODE GROUP
            UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
        get_target_property(sources ${target} SOURCES)
        list(FILTER sources INCLUDE REGEX "^[a-z][a-z_/]*/[a-z_0-9]+\\.cpp$")
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH folder)
            # The subfolders of these are small, and share most of their headers.
            string(REGEX REPLACE "^(compile|launch|window|code|program)/.*" "\\1" folder "${folder}")
            set(neighbours ${sources})
            list(FILTER neighbours INCLUDE REGEX "^${folder}/")
            list(LENGTH neighbours count)
            string(REPLACE "/" "_" group "${folder}")
            if(count LESS 4)
                set(group small)
            endif()
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()
endfunction()
