# MathJax, as package-lock.json pins it, is fetched and bundled here into `:/formulas.js`.
find_program(NODE_PROGRAM node REQUIRED)
find_program(NPM_PROGRAM NAMES npm.cmd npm REQUIRED)

file(GLOB scripts CONFIGURE_DEPENDS *.js)
file(GLOB manifests package*.json)
add_custom_command(OUTPUT installed
    COMMAND ${CMAKE_COMMAND} -E copy ${manifests} .
    COMMAND ${NPM_PROGRAM} ci --ignore-scripts --no-audit --no-fund --loglevel=error
    COMMAND ${CMAKE_COMMAND} -E touch installed
    DEPENDS ${manifests}
    COMMENT "Fetching MathJax"
    VERBATIM)
add_custom_command(OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/formulas.js
    COMMAND ${CMAKE_COMMAND} -E copy ${scripts} .
    COMMAND ${NODE_PROGRAM} node_modules/esbuild/bin/esbuild engine.js --bundle --minify --target=es2016
        --global-name=Formulas --define:PACKAGE_VERSION=3 --log-level=warning --outfile=formulas.js
    DEPENDS installed ${scripts}
    VERBATIM)

add_library(fairground_formula_script STATIC)
target_link_libraries(fairground_formula_script PRIVATE Qt6::Core)
qt_add_resources(fairground_formula_script formula_script
    PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${CMAKE_CURRENT_BINARY_DIR}/formulas.js)
