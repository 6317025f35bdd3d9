# A compiler cache sees headers, but not a plugin that a configuration file
# loads. So under the plugin our headers include its checksum.
file(SHA1 ${EXTENSION} checksum)
file(WRITE ${HEADER} "#ifndef __LANES_PLUGIN_STAMP_H
#define __LANES_PLUGIN_STAMP_H
typedef int __lanes_plugin_${checksum};
#endif
")
