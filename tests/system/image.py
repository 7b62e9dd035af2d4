"""Builds the guest: Debian 12 with simulated GPIO lines, and a folder of packages.

Everything is fetched through this machine's apt and pip, and kept in a cache for the next run.
The modules are only compiled here. The guest loads them.
"""

import os
import re
import shutil
import subprocess
import sys
from functools import wraps
from pathlib import Path

PROJECT = Path(__file__).parents[2]
GUEST_FILES = Path(__file__).with_name("guest")
CACHE = Path(os.environ.get("BLOODTABLE_SYSTEM_CACHE", "/var/tmp/bloodtable-system"))
ROOT, KERNEL, DEBS = CACHE / "root", CACHE / "kernel", CACHE / "debs"
PROGRAMS = ("qemu-system-x86_64", "debootstrap", "busybox", "cpio", "mkfs.ext4", "depmod", "gcc")
# Installed beforehand only to spare the emulator. The installer brings the rest itself.
BULKY = "python3-pip libespeak-ng1 alsa-utils libegl1 libgles2 libgbm1 libgl1-mesa-dri"
FROM_THE_FOLDER = "python3-spidev espeak-ng"


def sh(script, folder=CACHE):
    command = ["bash", "-euo", "pipefail", "-c", script]
    done = subprocess.run(command, cwd=folder, text=True, capture_output=True)
    assert done.returncode == 0, f"{script}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
    return done.stdout.strip()


def once(step):
    @wraps(step)
    def unless_done():
        if not (stamp := CACHE / f"{step.__name__}.done").exists():
            step()
            stamp.touch()

    return unless_done


def fetch_debs(names, folder):
    """With whatever they need that the guest lacks."""
    sh(f"""mkdir -p {folder}/partial
        apt-get install -y -qq --no-install-recommends --download-only -o Debug::NoLocking=1 \\
            -o Dir::State::status={ROOT}/var/lib/dpkg/status \\
            -o Dir::Cache::archives={folder} {names}
        rmdir {folder}/partial""")


def kernel_version():
    return next((KERNEL / "boot").glob("vmlinuz-*")).name.removeprefix("vmlinuz-")


@once
def debian():
    targets = sh("apt-get indextargets --format '$(RELEASE) $(REPO_URI)'").splitlines()
    mirror = next(line.split()[1] for line in targets if line.startswith("bookworm "))
    packages = "systemd,systemd-sysv,udev,dbus,python3,kmod"
    sh(f"rm -rf root; debootstrap --variant=minbase --include={packages} bookworm root {mirror}")


@once
def libraries():
    fetch_debs(BULKY, ROOT / "debs")
    sh("chroot root sh -c 'dpkg --force-unsafe-io -i /debs/*.deb'; rm -rf root/debs")
    sh("rm -f root/var/cache/apt/archives/*.deb")


@once
def kernel():
    version = re.search(r"linux-image-(6\S+)-amd64", sh("apt-cache depends linux-image-amd64"))[1]
    sh(f"""rm -rf kernel; mkdir kernel; cd kernel
        apt-get download -qq linux-image-{version}-amd64 linux-headers-{version}-{{amd64,common}} \\
            linux-kbuild-6.1 linux-source-6.1
        for deb in *.deb; do dpkg -x $deb .; rm $deb; done
        mkdir sim
        tar -xf usr/src/linux-source-6.1.tar.xz -C sim --transform 's|.*/||' --occurrence \\
            linux-source-6.1/{{drivers/gpio/{{gpio-sim.c,gpiolib.h}},kernel/irq/irq_sim.c}}""")


@once
def gpio_sim():
    """No Debian kernel has it, nor the simulated interrupts that it needs."""
    version = kernel_version()
    sh(
        f"""sed -i 's/handle_simple_irq(irq_to_desc(irqnum))/generic_handle_irq(irqnum)/' \\
            sim/irq_sim.c
        printf '#include <linux/module.h>\\nMODULE_LICENSE("GPL");\\n' >> sim/irq_sim.c
        echo 'obj-m := gpio-sim.o irq_sim.o' > sim/Makefile
        sed -i "s| /usr/src| $PWD/usr/src|" usr/src/linux-headers-{version}/Makefile
        make -C usr/src/linux-headers-{version} M=$PWD/sim CONFIG_DEBUG_INFO_BTF_MODULES= modules
        cp sim/*.ko lib/modules/{version}/kernel
        depmod -b . {version}
        mkdir -p {ROOT}/usr/lib/modules; cp -al lib/modules/{version} {ROOT}/usr/lib/modules""",
        KERNEL,
    )


@once
def initramfs():
    wanted = "virtio_pci virtio_blk crc32c_generic ext4"
    listed = sh(f"modprobe -d {KERNEL} -S {kernel_version()} --show-depends -a {wanted}")
    modules = list(dict.fromkeys(re.findall(r"insmod (\S+)", listed)))
    loads = "\n".join(f"/busybox insmod /{Path(module).name}" for module in modules)
    sh(f"rm -rf initramfs; mkdir -p initramfs/{{dev,new}}; cp {' '.join(modules)} initramfs")
    (CACHE / "initramfs/init").write_text(
        f"#!/busybox sh\n{loads}\n/busybox mount -t devtmpfs dev /dev\n"
        "/busybox mount -t ext4 /dev/vda /new\nexec /busybox switch_root /new /sbin/init\n"
    )
    shutil.copy(shutil.which("busybox"), CACHE / "initramfs")
    sh("cd initramfs; chmod +x init; find . | cpio --quiet -o -H newc > ../initrd")


@once
def system_packages():
    """Debian has no python3-lgpio, so one is packed from lgpio's own wheel."""
    fetch_debs(FROM_THE_FOLDER, DEBS)
    sh(f"""rm -rf lgpio; mkdir -p lgpio/DEBIAN
        {sys.executable} -m pip install -q --only-binary :all: --python-version 3.11 \\
            --target lgpio/usr/lib/python3/dist-packages lgpio==0.2.2.0
        printf '%s\\n' 'Package: python3-lgpio' 'Version: 0.2.2' 'Architecture: amd64' \\
            'Maintainer: none' 'Description: lgpio' > lgpio/DEBIAN/control
        dpkg-deb -b lgpio {DEBS}""")


def prepare():
    CACHE.mkdir(parents=True, exist_ok=True)
    for step in (kernel, debian, libraries, gpio_sim, initramfs, system_packages):
        step()


def build_disk(disk):
    """A machine that has never seen Bloodtable, with today's source packed in /packages."""
    prepare()
    sh(f"""rm -rf root/packages; cp -r {DEBS} root/packages
        {sys.executable} -m pip wheel -q --wheel-dir root/packages {PROJECT}
        cp {PROJECT}/systemd/* root/packages
        cp -r {GUEST_FILES}/. root
        systemctl --root=root enable agent.service
        mkfs.ext4 -q -F -d root {disk} 3G""")
