// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {TransparentUpgradeableProxy} from "@openzeppelin/contracts/proxy/transparent/TransparentUpgradeableProxy.sol";

/// @notice OpenZeppelin's proxy as it is. Hardhat writes artifacts only for contracts of the project.
contract TransparentProxy is TransparentUpgradeableProxy {
    constructor(address implementation, address owner, bytes memory data)
        TransparentUpgradeableProxy(implementation, owner, data)
    {}
}
