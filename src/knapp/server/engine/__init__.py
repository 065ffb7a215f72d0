"""The server's end of `knapp.jobs`: the child process, and the queues before it."""
