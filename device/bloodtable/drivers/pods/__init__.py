"""The hub's end of the pod bus. `hub.Pods` is the way in, for the daemon and for tools."""
