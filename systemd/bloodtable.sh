#!/bin/sh
# The `bloodtable` command. Under sudo it acts as the service does, with the same user and state,
# so that it finds the table's games and leaves no file that the table cannot change.
program=/opt/bloodtable/current/bin/bloodtable
state=/var/lib/bloodtable

# These two stay root, to stop the service and to mend the configuration.
case "$(id -u) $1" in "0 doctor" | "0 calibrate")
    export BLOODTABLE_STATE="${BLOODTABLE_STATE:-$state}" LG_WD=/run ;;
esac

if [ "$(id -u)" = 0 ] && [ -z "$BLOODTABLE_STATE" ]; then
    export HOME=$state BLOODTABLE_STATE=$state LG_WD=$state
    exec setpriv --reuid bloodtable --regid bloodtable --init-groups "$program" "$@"
fi
exec "$program" "$@"
