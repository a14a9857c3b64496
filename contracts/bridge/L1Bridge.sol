// SPDX-License-Identifier: MIT
// solhint-disable immutable-vars-naming
pragma solidity ^0.8.28;

import {IERC20, IERC20Metadata} from "@openzeppelin/contracts/token/ERC20/extensions/IERC20Metadata.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {Bytes} from "@openzeppelin/contracts/utils/Bytes.sol";
import {TrieProof} from "@openzeppelin/contracts/utils/cryptography/TrieProof.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {BitMaps} from "@openzeppelin/contracts/utils/structs/BitMaps.sol";
import {OperationProof} from "../inbox/OperationProof.sol";
import {Operation} from "../interfaces/IPriorityInbox.sol";
import {Proof} from "../libraries/RangeProof.sol";
import {StateProof, StorageProof} from "../state/StateProof.sol";
import {IBridgedInbox} from "./IBridgedInbox.sol";
import {aliasOf, L2Bridge} from "./L2Bridge.sol";
import {ETHER, slotOf, Withdrawal} from "./Withdrawal.sol";

/// @title The bridge's half on L1, which holds the ether and the tokens
/// @notice It is unaudited. It has no roles, cannot be upgraded, and serves one inbox for life. It trusts:
/// - Every commitment that the inbox ever holds, as the hash of a true block of L2. One false commitment can take all
///   the funds. So it trusts the verifier and the admin, those of a Gateway too, and that Gateway's messenger.
/// - Whoever deployed the two halves. A claim proves the code of L2's half, but not what its constructor stored.
/// - Each token, with that token's funds only. Balances must change by transfers alone, and a sender's by no more than
///   it sends. So a token may take a fee out of what arrives, but may not rebase.
///
/// To pay out, it also needs L2 to keep Ethereum's headers and tries, and the inbox to have a verifier.
/// @dev For each token, it holds L2's supply, the deposits that L2 has yet to credit, and the unclaimed withdrawals.
/// The inbox's tree is the only record of a deposit.
contract L1Bridge {
    using BitMaps for BitMaps.BitMap;
    using SafeERC20 for IERC20;

    /// @notice The L2 gas of a deposit of ether. It covers three new slots at Amsterdam's prices.
    uint64 public constant ETHER_GAS_LIMIT = 450_000;
    /// @notice The L2 gas of a deposit of a token. It covers a new twin and four new slots at Amsterdam's prices.
    uint64 public constant TOKEN_GAS_LIMIT = 900_000;

    // A selector and three words.
    uint256 private constant ETHER_DATA_LENGTH = 100;
    // Covers the dearest `quote`, and all else from there to the start of the request.
    uint256 private constant OWN_GAS = 40_000;
    // An old token that lacks a function burns all the gas that it is given.
    uint256 private constant METADATA_GAS = 100_000;
    uint8 private constant DEFAULT_DECIMALS = 18;
    // A string's bytes come after its offset and its length.
    uint256 private constant STRING_START = 64;

    /// @notice Takes the deposits' operations, and holds the commitments.
    IBridgedInbox public immutable inbox;
    /// @notice The half on L2.
    address public immutable l2Bridge;
    /// @notice The hash of that half's code, which holds this contract's address.
    bytes32 public immutable l2CodeHash;

    /// @notice Whether a commitment stays good for claims after the inbox has moved on.
    mapping(bytes32 commitment => bool) public isPinned;
    BitMaps.BitMap private _claimed;
    bool private transient _entered;

    /// @notice Funds were locked, and the operation with this index credits them on L2. `token` is zero for ether.
    event Deposited(
        uint256 indexed index, address indexed from, address indexed recipient, address token, uint256 amount
    );
    /// @notice The operation at `retryIndex` repeats the one at `index`.
    event Retried(uint256 indexed index, uint256 indexed retryIndex);
    /// @notice Claims can be proven against this commitment for good.
    event Pinned(bytes32 indexed commitment);
    /// @notice A withdrawal was paid, to its recipient or to the address that the recipient named.
    event Claimed(uint256 indexed id, address indexed to, address indexed token, uint256 amount);

    /// @notice There is no code at this address on this chain.
    error NotAContract(address account);
    /// @notice The bridge needs the address of L2's half, and the hash of its code.
    error IncompleteL2Bridge(address l2Bridge, bytes32 codeHash);
    /// @notice A deposit, retry or claim is under way further up in this call.
    error ReentrantCall();
    /// @notice The inbox has no verifier, so its executor could state any commitment.
    error NoVerifier();
    /// @notice Funds sent to the zero address would be lost.
    error ZeroRecipient();
    /// @notice The value does not cover the inbox's fee, and the least deposit of ether.
    error InsufficientValue(uint256 required, uint256 paid);
    /// @notice Only an operation from this contract's alias to L2's half can be retried.
    error NotADeposit(address sender, address target);
    /// @notice This operation was not requested of this inbox. Whoever deployed the inbox could have made it up.
    error ImportedOperation(uint256 index);
    /// @notice The inbox does not know its last commitment, so there is nothing to pin.
    error UnknownCommitment();
    /// @notice This header is neither the inbox's last commitment nor a pinned one. Prove against one that is.
    error BlockNotCommitted(bytes32 blockHash);
    /// @notice The account proof does not lead from the header's state root to L2's half.
    error L2BridgeNotProven(address l2Bridge, TrieProof.ProofError reason);
    /// @notice Other code stands at the address of L2's half.
    error WrongL2Code(bytes32 expected, bytes32 actual);
    /// @notice The storage proof does not show that this withdrawal had been made by that block.
    error WithdrawalNotProven(uint256 id, TrieProof.ProofError reason);
    /// @notice This withdrawal has been paid.
    error AlreadyClaimed(uint256 id);
    /// @notice Only a withdrawal's recipient may have it paid to another address.
    error NotTheRecipient(address recipient, address caller);

    modifier nonReentrant() {
        if (_entered) revert ReentrantCall();
        _entered = true;
        _;
        _entered = false;
    }

    /// @param l2Bridge_ An `L2Bridge` that names this contract's address.
    /// @param l2CodeHash_ The hash of its code.
    constructor(IBridgedInbox inbox_, address l2Bridge_, bytes32 l2CodeHash_) {
        if (address(inbox_).code.length == 0) revert NotAContract(address(inbox_));
        if (l2Bridge_ == address(0) || l2CodeHash_ == 0) revert IncompleteL2Bridge(l2Bridge_, l2CodeHash_);
        inbox = inbox_;
        l2Bridge = l2Bridge_;
        l2CodeHash = l2CodeHash_;
    }

    /// @notice Deposits the value of the call, less the inbox's fee.
    /// @param recipient The L2 address to credit. A contract of L1 acts there as its alias.
    /// @param minAmount The least deposit to accept, since the fee can rise before the call is mined.
    /// @return index The operation's place in the queue.
    function deposit(address recipient, uint256 minAmount) external payable nonReentrant returns (uint256 index) {
        _requireVerifier();
        _requireRecipient(recipient);
        (uint256 fee, uint256 requestGas) = _quote(ETHER_GAS_LIMIT, ETHER_DATA_LENGTH, minAmount);
        uint256 amount = msg.value - fee;
        bytes memory data = abi.encodeCall(L2Bridge.finalizeDeposit, (_depositId(), recipient, amount));
        index = _request(ETHER_GAS_LIMIT, data, fee, requestGas);
        emit Deposited(index, msg.sender, recipient, ETHER, amount);
    }

    /// @notice Deposits a token that the caller has approved. The value pays the inbox's fee; the rest is sent back.
    /// @param recipient The L2 address to credit. A contract of L1 acts there as its alias.
    /// @param amount What to take from the caller. L2 credits what arrives, which a token's fee can make less.
    /// @return index The operation's place in the queue.
    function depositToken(address token, address recipient, uint256 amount)
        external
        payable
        nonReentrant
        returns (uint256 index)
    {
        _requireVerifier();
        _requireRecipient(recipient);
        if (token.code.length == 0) revert NotAContract(token);
        uint256 arrived = _take(IERC20(token), amount);
        (bytes31 symbol, uint8 decimals) = _describe(token);
        bytes memory data =
            abi.encodeCall(L2Bridge.finalizeTokenDeposit, (_depositId(), recipient, arrived, token, symbol, decimals));
        index = _requestAndRefund(TOKEN_GAS_LIMIT, data);
        emit Deposited(index, msg.sender, recipient, token, arrived);
    }

    /// @notice Sends a deposit to L2 again, for when it failed there. Anyone may, at any time: L2 credits it once. The
    /// value pays the inbox's fee; the rest is sent back.
    /// @param index The place in the queue of the deposit, or of an earlier retry.
    /// @param operation As the inbox logged it.
    /// @param proof The proof of `[index, index + 1)` against a size that the inbox knows.
    /// @param gasLimit L2 gas for the new operation.
    /// @return retryIndex The new operation's place in the queue.
    function retry(uint256 index, Operation calldata operation, Proof calldata proof, uint64 gasLimit)
        external
        payable
        nonReentrant
        returns (uint256 retryIndex)
    {
        if (operation.sender != aliasOf(address(this)) || operation.target != l2Bridge) {
            revert NotADeposit(operation.sender, operation.target);
        }
        if (index < inbox.startIndex() + inbox.importedSize()) revert ImportedOperation(index);
        OperationProof.verify(inbox, index, operation, proof);
        retryIndex = _requestAndRefund(gasLimit, operation.data);
        emit Retried(index, retryIndex);
    }

    /// @notice Keeps the inbox's last commitment good for claims, so that the next batch cannot outdate their proofs.
    /// @return commitment The one that was pinned. A batch that is mined first makes it a later one.
    function pin() external returns (bytes32 commitment) {
        _requireVerifier();
        commitment = inbox.lastBatchCommitment();
        if (commitment == 0) revert UnknownCommitment();
        isPinned[commitment] = true;
        emit Pinned(commitment);
    }

    /// @notice Pays a withdrawal to its recipient. Anyone may call. If the payment is refused, the call reverts, and
    /// the withdrawal stays claimable.
    /// @param withdrawal As L2's half logged it.
    /// @param proof Of its slot, in the block that is the inbox's last commitment or in one that is pinned.
    function claim(Withdrawal calldata withdrawal, StorageProof calldata proof) external {
        _claim(withdrawal, proof, withdrawal.recipient);
    }

    /// @notice As `claim`, for a recipient that has itself paid at another address.
    function claimTo(Withdrawal calldata withdrawal, StorageProof calldata proof, address to) external {
        if (msg.sender != withdrawal.recipient) revert NotTheRecipient(withdrawal.recipient, msg.sender);
        _requireRecipient(to);
        _claim(withdrawal, proof, to);
    }

    /// @notice Whether the withdrawal with this id has been paid.
    function isClaimed(uint256 id) public view returns (bool) {
        return _claimed.get(id);
    }

    /// @dev The lock keeps a payment out of the balances that `_take` compares.
    function _claim(Withdrawal calldata withdrawal, StorageProof calldata proof, address to) private nonReentrant {
        _requireVerifier();
        if (isClaimed(withdrawal.id)) revert AlreadyClaimed(withdrawal.id);
        _requireWithdrawn(withdrawal, proof);
        _claimed.set(withdrawal.id);
        emit Claimed(withdrawal.id, to, withdrawal.token, withdrawal.amount);
        if (withdrawal.token == ETHER) Address.sendValue(payable(to), withdrawal.amount);
        else IERC20(withdrawal.token).safeTransfer(to, withdrawal.amount);
    }

    function _take(IERC20 token, uint256 amount) private returns (uint256 arrived) {
        uint256 held = token.balanceOf(address(this));
        token.safeTransferFrom(msg.sender, address(this), amount);
        return token.balanceOf(address(this)) - held;
    }

    function _requestAndRefund(uint64 gasLimit, bytes memory data) private returns (uint256 index) {
        (uint256 fee, uint256 requestGas) = _quote(gasLimit, data.length, 0);
        index = _request(gasLimit, data, fee, requestGas);
        if (msg.value > fee) Address.sendValue(payable(msg.sender), msg.value - fee);
    }

    /// @dev Pays the exact fee: a refund would come back to this contract, which takes none.
    function _request(uint64 gasLimit, bytes memory data, uint256 fee, uint256 requestGas)
        private
        returns (uint256 index)
    {
        (index,) = inbox.requestOperation{value: fee, gas: requestGas}(l2Bridge, gasLimit, 0, data);
    }

    /// @dev The fee of a request made now. The call's own value must cover it and `kept`, so no deposit ever pays it.
    function _quote(uint64 gasLimit, uint256 dataLength, uint256 kept)
        private
        view
        returns (uint256 fee, uint256 requestGas)
    {
        // An estimate passes the inbox's check of gas with nothing to spare. So the request's gas is fixed before
        // `quote`, whose cost varies, and lies below the 63/64 that a call can pass on.
        requestGas = Math.saturatingSub(gasleft() - gasleft() / 64, OWN_GAS);
        fee = inbox.quote(gasLimit, dataLength);
        if (msg.value < fee + kept) revert InsufficientValue(fee + kept, msg.value);
    }

    /// @dev The index that the deposit's request is about to take. No two deposits share it: each raises it by its own
    /// request, before the lock lets in the next.
    function _depositId() private view returns (uint256) {
        return inbox.totalOperations();
    }

    function _requireWithdrawn(Withdrawal calldata withdrawal, StorageProof calldata proof) private view {
        bytes32 blockHash = keccak256(proof.header);
        // In this order, the next batch cannot make a claim dearer than its estimate.
        if (!isPinned[blockHash] && blockHash != inbox.lastBatchCommitment()) revert BlockNotCommitted(blockHash);
        (bytes32 storageRoot, bytes32 codeHash, TrieProof.ProofError reason) = StateProof.findAccount(proof, l2Bridge);
        if (reason != TrieProof.ProofError.NO_ERROR) revert L2BridgeNotProven(l2Bridge, reason);
        if (codeHash != l2CodeHash) revert WrongL2Code(l2CodeHash, codeHash);
        reason = StateProof.findSlot(proof, storageRoot, slotOf(withdrawal));
        if (reason != TrieProof.ProofError.NO_ERROR) revert WithdrawalNotProven(withdrawal.id, reason);
    }

    /// @dev ERC-20 makes both optional, and some old tokens give their symbol as one word.
    function _describe(address token) private view returns (bytes31 symbol, uint8 decimals) {
        bytes memory answer = _ask(token, abi.encodeCall(IERC20Metadata.symbol, ()));
        symbol = bytes31(answer.length == 32 ? answer : Bytes.slice(answer, STRING_START));
        answer = _ask(token, abi.encodeCall(IERC20Metadata.decimals, ()));
        decimals = answer.length < 32 ? DEFAULT_DECIMALS : uint8(answer[31]);
    }

    /// @dev Empty if the token reverts. A caller cannot starve it to give the twin false values: the 64th of the gas
    /// that is then left would not pay for the request.
    function _ask(address token, bytes memory question) private view returns (bytes memory) {
        (bool answered, bytes memory answer) = token.staticcall{gas: METADATA_GAS}(question);
        return answered ? answer : bytes("");
    }

    function _requireVerifier() private view {
        if (inbox.verifier() == address(0)) revert NoVerifier();
    }

    function _requireRecipient(address recipient) private pure {
        if (recipient == address(0)) revert ZeroRecipient();
    }
}
