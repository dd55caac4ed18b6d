#!/usr/bin/env bash
# Runs a command beside a Slurm cluster of three nodes that all live on this machine, and then removes the cluster:
#
#   tests/cluster/with_slurm.sh build/bin/heddle tune resources/examples/gemm.toml --launcher srun --jobs 3
#
# It needs Debian's slurmctld, slurmd, slurm-client and munge, and root, which slurmd runs as. It uses no service and no
# file of the system's own Slurm. At the end it prints how many jobs each node ran.
set -euo pipefail

nodes=3
port=${HEDDLE_SLURM_PORT:-16817}
state=$(mktemp -d)
export SLURM_CONF=$state/slurm.conf

stop() {
    scancel --me 2>/dev/null || true
    jobs -p | xargs -r kill 2>/dev/null || true
    wait
    rm -rf "$state"
}
trap stop EXIT

chmod 755 "$state"
mungekey --create --keyfile "$state/munge.key"
munged --foreground --force --key-file "$state/munge.key" --socket "$state/munge" --pid-file "$state/munge.pid" \
    --seed-file "$state/munge.seed" 2>"$state/munge.log" &

cat >"$SLURM_CONF" <<END
ClusterName=heddle
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmctldPort=$port
SlurmUser=root
AuthInfo=socket=$state/munge
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
StateSaveLocation=$state
SlurmdSpoolDir=$state/%n
SlurmctldPidFile=$state/slurmctld.pid
SlurmdPidFile=$state/%n.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
JobCompType=jobcomp/filetxt
JobCompLoc=$state/jobs
SlurmdParameters=config_overrides
ReturnToService=2
NodeName=node[1-$nodes] NodeHostname=$(hostname -s) NodeAddr=127.0.0.1 Port=[$((port + 1))-$((port + nodes))] CPUs=1
PartitionName=all Nodes=ALL Default=YES
END

until [[ -S $state/munge ]]; do sleep 0.1; done
slurmctld -D >"$state/slurmctld.log" 2>&1 &
for ((node = 1; node <= nodes; ++node)); do
    mkdir "$state/node$node"
    slurmd -D -N "node$node" >"$state/node$node.log" 2>&1 &
done
for ((turn = 0; ; ++turn)); do
    [[ $(sinfo --noheader --states idle --format %D 2>/dev/null) != "$nodes" ]] || break
    ((turn < 60)) || { tail "$state"/*.log >&2; exit 2; }
    sleep 0.5
done

status=0
"$@" || status=$?
grep -o 'NodeList=[^ ]*' "$state/jobs" | sort | uniq -c >&2 || true
exit $status
