// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {IPriorityInbox} from "../interfaces/IPriorityInbox.sol";
import {PriorityTree} from "../libraries/PriorityTree.sol";
import {BatchExecution} from "./BatchExecution.sol";
import {DemandFee, FeeParameters} from "./DemandFee.sol";
import {OperationLog} from "./OperationLog.sol";

/// @title Takes requests on L1, and the payment for them
/// @notice Nothing here depends on where batches settle.
abstract contract OperationRequests is IPriorityInbox, BatchExecution {
    using DemandFee for DemandFee.State;
    using PriorityTree for PriorityTree.Tree;

    /// @custom:storage-location erc7201:priority-tree.storage.OperationRequests
    struct OperationRequestsStorage {
        DemandFee.State fee;
    }

    /// @notice The most bytes of data in one operation.
    uint256 public constant MAX_DATA_LENGTH = 65_536;
    /// @notice The most L2 gas that one operation may ask for.
    uint256 public constant MAX_GAS_LIMIT = 72_000_000;

    // Covers an append that folds 63 levels into a new slot, a booking, the log, and a refund to a contract, at
    // Amsterdam's prices. Osaka's are lower.
    uint256 private constant DEFAULT_GAS_RESERVE = 330_000;
    // Far below a transaction's gas cap, so that no reserve can shut requests out.
    uint256 private constant MAX_GAS_RESERVE = 5_000_000;
    // The log takes 8 gas a byte; copying, hashing and memory take under 2.
    uint256 private constant RESERVE_PER_BYTE = 10;
    uint256 private constant KILOGAS = 1000;
    bytes32 private constant REQUESTS_SLOT = 0x6ac541506e1ce174e0f050215df05964a2a7454c3d9e90ad6a25675e3d7cd300;

    uint32 internal immutable EXPIRY_PERIOD;

    /// @notice The fee changed.
    event FeeParametersSet(FeeParameters parameters);
    /// @notice The gas reserve changed.
    event GasReserveSet(uint256 gasReserve);
    /// @notice Fees and tips were paid out.
    event Withdrawn(address indexed to, uint256 amount);

    /// @notice The operation has more data than `MAX_DATA_LENGTH`.
    error DataTooLong(uint256 length, uint256 limit);
    /// @notice The operation asks for more L2 gas than `MAX_GAS_LIMIT`.
    error GasLimitTooHigh(uint256 gasLimit, uint256 limit);
    /// @notice The value sent does not cover the fee and the tip.
    error InsufficientPayment(uint256 required, uint256 paid);
    /// @notice The call has too little gas for the dearest append. Raise its limit: unused gas is not charged.
    error InsufficientGas(uint256 required, uint256 available);
    /// @notice The gas reserve is above its limit.
    error GasReserveTooHigh(uint256 gasReserve, uint256 limit);

    constructor(uint32 expiryPeriod) {
        EXPIRY_PERIOD = expiryPeriod;
    }

    /// @inheritdoc IPriorityInbox
    function requestOperation(
        address target,
        uint64 gasLimit,
        uint192 layer2Tip,
        bytes calldata data
    ) external payable returns (uint256 index, bytes32 hash) {
        // An estimate passes this check with nothing to spare, so all that varies in cost must come after it.
        _requireGasReserve(data.length);
        bool heavy = DemandFee.isHeavy(gasLimit, data.length);
        if (heavy) _requireLimits(gasLimit, data.length);
        _beforeRequest(target, gasLimit, layer2Tip, data);
        uint256 price = quote(gasLimit, data.length) + layer2Tip;
        if (msg.value < price) revert InsufficientPayment(price, msg.value);

        PriorityTree.Tree storage tree = _tree();
        unchecked {
            // Spelt out, so that the optimizer loads the counters once for this and the append.
            index = uint256(tree.startIndex()) + tree.size();
            hash = OperationLog.record(
                l2ChainId(), index, target, gasLimit, block.timestamp + EXPIRY_PERIOD, layer2Tip, data
            );
            tree.append(hash);
            _fee().book(index);
            if (heavy) _fee().bookWork(gasLimit, data.length);
            if (msg.value > price) Address.sendValue(payable(msg.sender), msg.value - price);
        }
    }

    /// @notice Replaces the fee. The factor by which demand has raised it carries over.
    function setFeeParameters(FeeParameters calldata parameters) external onlyRole(DEFAULT_ADMIN_ROLE) {
        _setFeeParameters(parameters);
    }

    /// @notice Sets the gas that a request must have left, for when a fork reprices storage.
    /// @param reserve At most 5,000,000. It is rounded up to whole thousands.
    function setGasReserve(uint256 reserve) external onlyRole(DEFAULT_ADMIN_ROLE) {
        if (reserve > MAX_GAS_RESERVE) revert GasReserveTooHigh(reserve, MAX_GAS_RESERVE);
        _setGasReserve(reserve);
    }

    /// @notice Pays out fees and tips. The whole balance counts as such: keep deposits in another contract.
    function withdraw(address payable to, uint256 amount) external onlyRole(DEFAULT_ADMIN_ROLE) {
        if (to == address(0)) revert ZeroAddress();
        emit Withdrawn(to, amount);
        Address.sendValue(to, amount);
    }

    /// @notice The fee's settings.
    function feeParameters() external view returns (FeeParameters memory) {
        return _fee().parameters();
    }

    /// @notice The requests above the target rate that have not decayed yet. They are counted 16 at a time,
    /// and a heavy one as several.
    function demand() external view returns (uint256) {
        return _fee().demand();
    }

    /// @notice The gas that a request must have left when it starts, besides 10 for each byte of its data.
    function gasReserve() public view returns (uint256) {
        unchecked {
            return _fee().reserveKilogas * KILOGAS;
        }
    }

    /// @inheritdoc IPriorityInbox
    function quote(uint64 gasLimit, uint256 dataLength) public view virtual returns (uint256 fee) {
        _requireLimits(gasLimit, dataLength);
        return _fee().quote(gasLimit, dataLength);
    }

    // solhint-disable-next-line func-name-mixedcase
    function __OperationRequests_init() internal onlyInitializing {
        _setGasReserve(DEFAULT_GAS_RESERVE);
        _setFeeParameters(
            FeeParameters({
                baseFee: 10_000 gwei,
                feePerGas: 0.01 gwei,
                feePerByte: 1 gwei,
                targetPerMinute: 60,
                burst: 5000,
                doubling: 1000
            })
        );
    }

    /// @dev Runs before each request is priced. Revert to refuse it: that leaves no leaf, so no escape hatch helps.
    /// `msg.sender` is the caller, not yet aliased. Gas spent here comes out of the gas reserve.
    // solhint-disable-next-line no-empty-blocks
    function _beforeRequest(address target, uint64 gasLimit, uint192 layer2Tip, bytes calldata data) internal virtual {}

    function _setFeeParameters(FeeParameters memory parameters) private {
        _fee().configure(parameters);
        emit FeeParametersSet(parameters);
    }

    function _setGasReserve(uint256 reserve) private {
        _fee().reserveKilogas = uint16(Math.ceilDiv(reserve, KILOGAS));
        emit GasReserveSet(gasReserve());
    }

    function _requireGasReserve(uint256 dataLength) private view {
        unchecked {
            uint256 required = gasReserve() + RESERVE_PER_BYTE * dataLength;
            if (gasleft() < required) revert InsufficientGas(required, gasleft());
        }
    }

    /// @dev A request checks this apart from `quote`, so that the limits outlive an override.
    function _requireLimits(uint256 gasLimit, uint256 dataLength) private pure {
        if (dataLength > MAX_DATA_LENGTH) revert DataTooLong(dataLength, MAX_DATA_LENGTH);
        if (gasLimit > MAX_GAS_LIMIT) revert GasLimitTooHigh(gasLimit, MAX_GAS_LIMIT);
    }

    function _fee() private view returns (DemandFee.State storage) {
        OperationRequestsStorage storage $;
        // Not through `Namespace`, whose calls would cost each request more than the few uses here take room.
        // solhint-disable-next-line no-inline-assembly
        assembly {
            $.slot := REQUESTS_SLOT
        }
        return $.fee;
    }
}
