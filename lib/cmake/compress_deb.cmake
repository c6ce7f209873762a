# Each program and the library hold the same 6 MB of word lists. A dictionary that reaches from one
# to the next stores those once. CPack cannot set its size, and dpkg-deb only at its slowest levels.
set(deb ${CPACK_PACKAGE_FILES})
if(deb MATCHES "\\.deb$")
  file(MAKE_DIRECTORY ${deb}.parts)
  execute_process(WORKING_DIRECTORY ${deb}.parts COMMAND_ERROR_IS_FATAL ANY COMMAND sh -ec [[
    ar x "$0"
    rm "$0"
    xz --threads=1 --lzma2=preset=2,dict=32MiB data.tar
    ar qcD "$0" debian-binary control.tar.gz data.tar.xz]] ${deb})
  file(REMOVE_RECURSE ${deb}.parts)
endif()
