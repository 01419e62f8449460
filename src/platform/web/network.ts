import ipaddr from 'ipaddr.js';
import os, { type NetworkInterfaceInfo } from 'node:os';

export interface NetworkAddress {
  address: string;
  /** As the system names it, such as `Wi-Fi` or `en0`. */
  adapter: string;
}

/** Adapters of VPNs, containers and virtual machines, which a phone in the same room cannot reach. */
const VIRTUAL_NAME =
  /^(docker|br-[\da-f]{12}|veth[\da-f]{6}|virbr|lx[cd]br|cni|podman|bridge1\d\d|vmnet|vboxnet|u?tun|tap|wg|zt|feth|ppp|ipsec|ham\d)|wsl|default switch|vethernet \((nat|docker)|vmware|virtualbox|vpn|tailscale|zerotier|wireguard|nordlynx|mullvad|hamachi|warp/i;
/** Windows may call any of them "Ethernet 2". These are a tunnel's, Hyper-V's, VirtualBox's, VMware's and Docker's. */
const VIRTUAL_MAC = /^(00:00:00:00:00:00|00:ff:|00:15:5d|0a:00:27|00:50:56:c0|02:42:)/i;
/** The private ranges, by how often home routers use them. */
const HOME_RANGES = ['192.168.0.0/16', '10.0.0.0/8', '172.16.0.0/12'].map((range) => ipaddr.parseCIDR(range));

/** Each sign outweighs all those after it. */
function unlikeliness(adapter: string, { address, mac, netmask }: NetworkInterfaceInfo): number {
  const range = HOME_RANGES.findIndex((cidr) => ipaddr.parse(address).match(cidr));
  const signs = [
    VIRTUAL_NAME.test(adapter),
    VIRTUAL_MAC.test(mac) || netmask === '255.255.255.255',
    range < 0,
    // A computer is its own network's first address when it made that network itself.
    address.endsWith('.1'),
    range > 1,
    range > 0,
  ];
  return signs.reduce((sum, sign) => sum * 2 + Number(sign), 0);
}

/** This computer's addresses on its networks, with the one that a phone is likeliest to reach first. */
export function networkAddresses(adapters = os.networkInterfaces()): NetworkAddress[] {
  return Object.entries(adapters)
    .flatMap(([adapter, addresses = []]) => addresses.map((info) => ({ adapter, info })))
    .filter(({ info }) => info.family === 'IPv4' && !info.internal && !info.address.startsWith('169.254.'))
    .sort((one, other) => unlikeliness(one.adapter, one.info) - unlikeliness(other.adapter, other.info))
    .map(({ adapter, info }) => ({ adapter, address: info.address }));
}
