/* Installed as libgcc.so, on the library path of the plugin's configuration. That cannot edit a
   link command, but this way -lgcc brings the system's library and then ours. */
GROUP(libgcc.a -llanes_sme)
