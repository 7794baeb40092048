AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Word Duel, a multiplayer five-letter word game

# docs/deploying.md explains the parameters, and docs/aws.md the alarms.
# Names that AWS keeps short, or shares between regions, end in the socket API's id: a stack's own
# name can be 128 characters long, and can repeat in another region.

Parameters:
  AlarmEmail:
    Description: Where alarms are sent. Empty for nowhere.
    Type: String
    Default: ""
    AllowedPattern: ^([^@\s]+@[^@\s]+)?$
    ConstraintDescription: must be one e-mail address, or empty
  ContactAddress:
    Description: Your e-mail address or an https:// page, to show on the privacy page. Empty for none.
    Type: String
    Default: ""
    AllowedPattern: ^([^@\s:]+@[^@\s]+|https://\S+)?$
    ConstraintDescription: must be one e-mail address or https:// address, or empty
  MonthlyBudgetUsd:
    Description: Warn AlarmEmail as the whole account's monthly bill nears this. 0 for no budget.
    Type: Number
    Default: 0
    MinValue: 0
  DomainName:
    Description: The site's own domain, such as play.example.com. Empty for CloudFront's.
    Type: String
    Default: ""
    AllowedPattern: ^(([a-z0-9-]+\.)+[a-z0-9-]+)?$
    ConstraintDescription: must be a lower-case domain name without https://, or empty
  CertificateArn:
    Description: An ACM certificate for DomainName, in us-east-1.
    Type: String
    Default: ""
    AllowedPattern: ^(arn:aws:acm:us-east-1:\d{12}:certificate/.+)?$
    ConstraintDescription: must be the ARN of an ACM certificate in us-east-1, or empty
  # These four have the patterns of web/wordduel_web/brand.py; a test holds them equal.
  SiteName:
    Description: What the site is called.
    Type: String
    Default: Word Duel
    MaxLength: 40
    AllowedPattern: '^(?!.*\{\{)(?=.*[^ \xa0\xad\u1680\u2000-\u200f\u202f\u205f-\u2064\u2800\u3000\u3164\ufeff])[^\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]+$'
    ConstraintDescription: must be 1 to 40 characters on one line, with no control character or two opening braces in a row
  AccentColor:
    Description: "The site's main colour, such as #0b6e99. Empty for violet."
    Type: String
    Default: ""
    AllowedPattern: '^(#?([0-9A-Fa-f]{3}){1,2})?$'
    ConstraintDescription: "must be a colour in hexadecimal, such as #0b6e99, or empty"
  LogoUrl:
    Description: The https:// address of your logo, at best a square PNG. Empty for none.
    Type: String
    Default: ""
    MaxLength: 400
    AllowedPattern: '^(https://[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)+(:[0-9]{1,5})?(/([A-Za-z0-9._~!$&()+=:@-]|%[0-9A-Fa-f]{2})+)+(\?[A-Za-z0-9._~%&+=,:/-]*)?)?$'
    ConstraintDescription: must be a picture's https:// address of up to 400 characters, with spaces, commas and other signs as %XX, or empty
  EmbedOrigins:
    Description: Other sites that may show the pages in a frame, separated by commas. Empty for none.
    Type: String
    Default: ""
    MaxLength: 1000
    AllowedPattern: '^(https?://(\*\.[A-Za-z0-9-]+\.)?[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*(:[0-9]{1,5})?/?([, ]+https?://(\*\.[A-Za-z0-9-]+\.)?[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*(:[0-9]{1,5})?/?)*)?$'
    ConstraintDescription: must be origins with no path, such as https://a.example,https://*.b.example, in up to 1,000 characters, or empty
  AllowedOrigins:
    Description: Other sites whose pages may call the REST API, separated by commas.
    Type: CommaDelimitedList
    Default: ""
  NewRoomsEnabled:
    Description: false stops new rooms, parties and quick match; running matches finish.
    Type: String
    Default: "true"
    AllowedValues: ["true", "false"]
  QuickMatchEnabled:
    Description: false stops quick match; running matches finish.
    Type: String
    Default: "true"
    AllowedValues: ["true", "false"]
  RoomsPerGuestPerHour:
    Description: How many rooms and parties one guest may create in an hour, and how many puzzles.
    Type: Number
    Default: 60
    MinValue: 1
  RestRequestsPerSecond:
    Description: The REST API's throttle and burst, for all players together.
    Type: Number
    Default: 500
    MinValue: 1
  SocketMessagesPerSecond:
    Description: The WebSocket API's throttle and burst, for all players together.
    Type: Number
    Default: 1000
    MinValue: 1
  SiteScale:
    Description: Multiplies the bounds on new play, reviews and new sockets, which limit a flood's bill.
    Type: String
    Default: "1"
    AllowedValues: ["1", "3", "10", "30", "100"]
  PointInTimeRecovery:
    Description: true keeps 35 days of continuous backups of the table.
    Type: String
    Default: "true"
    AllowedValues: ["true", "false"]
  DeletionProtection:
    Description: true keeps the table from being deleted, with the stack or by itself.
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
  LogRetentionDays:
    Description: How long logs are kept.
    Type: Number
    Default: 14
    AllowedValues: [1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365, 731]
  Architecture:
    Description: The functions' processor. arm64 costs less.
    Type: String
    Default: arm64
    AllowedValues: [arm64, x86_64]
  EmulatorAddress:
    Description: Leave empty on AWS. The host and port of the emulator that the tests deploy to.
    Type: String
    Default: ""
    AllowedPattern: ^([\w.-]+:\d+)?$
    ConstraintDescription: must be empty on AWS, or an emulator's host:port

Mappings:
  # The gateway's part of the site's bounds. The rest is in shared/wordduel/platform/bounds.py.
  # AWS itself allows 500 new sockets a second.
  Scales:
    "1": {NewSocketsPerSecond: 100, ReviewRequestsPerSecond: 10}
    "3": {NewSocketsPerSecond: 300, ReviewRequestsPerSecond: 30}
    "10": {NewSocketsPerSecond: 500, ReviewRequestsPerSecond: 100}
    "30": {NewSocketsPerSecond: 500, ReviewRequestsPerSecond: 300}
    "100": {NewSocketsPerSecond: 500, ReviewRequestsPerSecond: 1000}

Rules:
  DomainNeedsCertificate:
    RuleCondition: !Not [!Equals [!Ref DomainName, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref CertificateArn, ""]]
        AssertDescription: DomainName needs CertificateArn.
  BudgetNeedsEmail:
    RuleCondition: !Not [!Equals [!Ref MonthlyBudgetUsd, "0"]]
    Assertions:
      - Assert: !Not [!Equals [!Ref AlarmEmail, ""]]
        AssertDescription: MonthlyBudgetUsd needs AlarmEmail.

Conditions:
  HasEmail: !Not [!Equals [!Ref AlarmEmail, ""]]
  HasBudget: !Not [!Equals [!Ref MonthlyBudgetUsd, "0"]]
  HasDomain: !And [!Not [!Equals [!Ref DomainName, ""]], !Not [!Equals [!Ref CertificateArn, ""]]]
  HasOtherOrigins: !Not [!Equals [!Join ["", !Ref AllowedOrigins], ""]]
  HasLogo: !Not [!Equals [!Ref LogoUrl, ""]]
  MayBeFramed: !Not [!Equals [!Ref EmbedOrigins, ""]]
  OnArm: !Equals [!Ref Architecture, arm64]
  OnX86: !Equals [!Ref Architecture, x86_64]
  OnAws: !Equals [!Ref EmulatorAddress, ""]

Globals:
  Function:
    Runtime: python3.13
    Architectures: [!Ref Architecture]
    # Processor time follows memory, and decides every size: see `make bench ARGS=memory_sizes`.
    MemorySize: 512
    Timeout: 15
    Layers: [!If [OnArm, !Ref LibrariesArmLayer, !Ref LibrariesX86Layer]]
    LoggingConfig:
      LogGroup: !Ref LogGroup
    Environment:
      Variables:
        # The metrics' only dimension, so it keeps two stacks' metrics apart.
        POWERTOOLS_SERVICE_NAME: !Ref AWS::StackName
        POWERTOOLS_LOG_LEVEL: INFO
        TABLE_NAME: !Ref Table
        SITE_SCALE: !Ref SiteScale
        # Spelled out, because the machine refers to the clock function, which starts it.
        STATE_MACHINE_ARN: !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:stateMachine:wordduel-timer-${SocketApi}
        CALLBACK_URL: !If
          - OnAws
          - !Sub https://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/live
          - !Sub http://${EmulatorAddress}/_aws/execute-api/${SocketApi}/live

Resources:
  # ---- Storage ----

  Table:
    Type: AWS::DynamoDB::Table
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}
      TimeToLiveSpecification: {AttributeName: expires_at, Enabled: true}
      StreamSpecification: {StreamViewType: KEYS_ONLY}
      # Still encrypted, by DynamoDB's own free key. Spelled out, since CloudFormation can fail
      # to update a table that had a KMS key if the property is simply gone.
      SSESpecification: {SSEEnabled: false}
      PointInTimeRecoverySpecification:
        PointInTimeRecoveryEnabled: !Ref PointInTimeRecovery
      DeletionProtectionEnabled: !Ref DeletionProtection

  # ---- Layers. bundles/build.py says what each function and layer holds. ----
  # `sam build` runs before the parameters are chosen, so it builds for both processors.

  LibrariesArmLayer:
    Type: AWS::Serverless::LayerVersion
    Condition: OnArm
    Metadata: {BuildMethod: makefile, BuildArchitecture: arm64}
    Properties:
      LayerName: !Sub ${AWS::StackName}-libraries
      ContentUri: bundles
      CompatibleArchitectures: [arm64]
      RetentionPolicy: Delete

  LibrariesX86Layer:
    Type: AWS::Serverless::LayerVersion
    Condition: OnX86
    Metadata: {BuildMethod: makefile, BuildArchitecture: x86_64}
    Properties:
      LayerName: !Sub ${AWS::StackName}-libraries
      ContentUri: bundles
      CompatibleArchitectures: [x86_64]
      RetentionPolicy: Delete

  NumpyArmLayer:
    Type: AWS::Serverless::LayerVersion
    Condition: OnArm
    Metadata: {BuildMethod: makefile, BuildArchitecture: arm64}
    Properties:
      LayerName: !Sub ${AWS::StackName}-numpy
      ContentUri: bundles
      CompatibleArchitectures: [arm64]
      RetentionPolicy: Delete

  NumpyX86Layer:
    Type: AWS::Serverless::LayerVersion
    Condition: OnX86
    Metadata: {BuildMethod: makefile, BuildArchitecture: x86_64}
    Properties:
      LayerName: !Sub ${AWS::StackName}-numpy
      ContentUri: bundles
      CompatibleArchitectures: [x86_64]
      RetentionPolicy: Delete

  DeliveriesArmLayer:
    Type: AWS::Serverless::LayerVersion
    Condition: OnArm
    Metadata: {BuildMethod: makefile, BuildArchitecture: arm64}
    Properties:
      LayerName: !Sub ${AWS::StackName}-deliveries
      ContentUri: bundles
      CompatibleArchitectures: [arm64]
      RetentionPolicy: Delete

  DeliveriesX86Layer:
    Type: AWS::Serverless::LayerVersion
    Condition: OnX86
    Metadata: {BuildMethod: makefile, BuildArchitecture: x86_64}
    Properties:
      LayerName: !Sub ${AWS::StackName}-deliveries
      ContentUri: bundles
      CompatibleArchitectures: [x86_64]
      RetentionPolicy: Delete

  WebLayer:
    Type: AWS::Serverless::LayerVersion
    Metadata: {BuildMethod: makefile, ProjectRootDirectory: bundles}
    Properties:
      LayerName: !Sub ${AWS::StackName}-web
      # No such folder: without a build, `sam deploy` must stop, not ship bundles/ as the game.
      ContentUri: run-sam-build-first
      RetentionPolicy: Delete

  # ---- Grants that several functions share ----

  # Instead of AWS's basic execution policy, whose CreateLogGroup would let a function's last
  # lines bring the log group back after `sam delete`.
  LoggingPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [logs:CreateLogStream, logs:PutLogEvents]
            Resource: !GetAtt LogGroup.Arn

  BoundsPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:UpdateItem
            Resource: !GetAtt Table.Arn
            Condition:
              ForAllValues:StringLike: {dynamodb:LeadingKeys: ["bound#*"]}

  # What it takes to change a room or a party: read it, start its timer, write it, tell its viewers.
  RoomPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:GetItem, dynamodb:BatchGetItem, dynamodb:Query, dynamodb:PutItem]
            Resource: !GetAtt Table.Arn
          - Effect: Allow
            Action: states:StartExecution
            Resource: !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:stateMachine:wordduel-timer-${SocketApi}
          - Effect: Allow
            Action: execute-api:ManageConnections
            Resource:
              - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/live/POST/@connections/*
              - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/live/DELETE/@connections/*

  # ---- REST. Plain resources, not SAM's events: those would make the API depend on the rest
  # function, which needs the site's address, which needs the API. ----

  HttpApi:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Ref AWS::StackName
      ProtocolType: HTTP
      CorsConfiguration: !If
        - HasOtherOrigins
        - AllowOrigins: !Ref AllowedOrigins
          AllowMethods: [GET, POST, PATCH, DELETE]
          AllowHeaders: [authorization, content-type]
          MaxAge: 7200
        - !Ref AWS::NoValue

  HttpStage:
    Type: AWS::ApiGatewayV2::Stage
    DependsOn:
      [RestRoute, AnalysisRoute, TriesRoute, PuzzleAnalysisRoute, PuzzleTriesRoute, PartyAnalysisRoute, PartyTriesRoute]
    Properties:
      ApiId: !Ref HttpApi
      StageName: $default
      AutoDeploy: true
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RestRequestsPerSecond
        ThrottlingBurstLimit: !Ref RestRequestsPerSecond
      # Each route is throttled apart, and these have the largest function.
      RouteSettings:
        GET /api/v1/matches/{match_id}/analysis:
          ThrottlingRateLimit: !FindInMap [Scales, !Ref SiteScale, ReviewRequestsPerSecond]
          ThrottlingBurstLimit: !Ref RestRequestsPerSecond
        POST /api/v1/matches/{match_id}/tries:
          ThrottlingRateLimit: !FindInMap [Scales, !Ref SiteScale, ReviewRequestsPerSecond]
          ThrottlingBurstLimit: !Ref RestRequestsPerSecond
        GET /api/v1/puzzles/{puzzle_id}/analysis:
          ThrottlingRateLimit: !FindInMap [Scales, !Ref SiteScale, ReviewRequestsPerSecond]
          ThrottlingBurstLimit: !Ref RestRequestsPerSecond
        POST /api/v1/puzzles/{puzzle_id}/tries:
          ThrottlingRateLimit: !FindInMap [Scales, !Ref SiteScale, ReviewRequestsPerSecond]
          ThrottlingBurstLimit: !Ref RestRequestsPerSecond
        GET /api/v1/parties/{code}/analysis:
          ThrottlingRateLimit: !FindInMap [Scales, !Ref SiteScale, ReviewRequestsPerSecond]
          ThrottlingBurstLimit: !Ref RestRequestsPerSecond
        POST /api/v1/parties/{code}/tries:
          ThrottlingRateLimit: !FindInMap [Scales, !Ref SiteScale, ReviewRequestsPerSecond]
          ThrottlingBurstLimit: !Ref RestRequestsPerSecond

  RestRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref HttpApi
      RouteKey: ANY /api/{proxy+}
      Target: !Sub integrations/${RestIntegration}

  RestIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref HttpApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt RestFunction.Arn
      PayloadFormatVersion: "2.0"

  RestPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref RestFunction
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${HttpApi}/*

  RestFunction:
    Type: AWS::Serverless::Function
    DependsOn: [EventsMapping, JobsMapping]
    Metadata: {BuildMethod: makefile}
    Properties:
      Description: Guests, devices, rooms, quick match, parties, puzzles, slow duels, records and leaderboards
      CodeUri: bundles
      Handler: wordduel_functions.rest.handler
      Role: !GetAtt RestRole.Arn
      MemorySize: 768 # It has the most to import, and a visit begins with it.
      Environment:
        Variables:
          SITE_NAME: !Ref SiteName
          SITE_URL: !If [HasDomain, !Sub "https://${DomainName}", !Sub "https://${Distribution.DomainName}"]
          SOCKET_URL: !If
            - OnAws
            - !Sub wss://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/live
            - !Sub ws://${EmulatorAddress}/_aws/execute-api/${SocketApi}/live
          CONTACT_ADDRESS: !Ref ContactAddress
          NEW_ROOMS_ENABLED: !Ref NewRoomsEnabled
          QUICK_MATCH_ENABLED: !Ref QuickMatchEnabled
          ROOMS_PER_GUEST_PER_HOUR: !Ref RoomsPerGuestPerHour
      Events:
        Checkups:
          Type: Schedule
          Properties:
            Description: Erases removed pupils and closed classes, once their 30 days are over
            Schedule: rate(1 hour)
            Input: '{"checkups": true}'

  RestRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: [!Ref LoggingPolicy, !Ref RoomPolicy]
      Policies:
        - PolicyName: guests-and-counters
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:UpdateItem, dynamodb:DeleteItem]
                Resource: !GetAtt Table.Arn

  AnalysisRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref HttpApi
      RouteKey: GET /api/v1/matches/{match_id}/analysis
      Target: !Sub integrations/${AnalysisIntegration}

  TriesRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref HttpApi
      RouteKey: POST /api/v1/matches/{match_id}/tries
      Target: !Sub integrations/${AnalysisIntegration}

  PuzzleAnalysisRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref HttpApi
      RouteKey: GET /api/v1/puzzles/{puzzle_id}/analysis
      Target: !Sub integrations/${AnalysisIntegration}

  PuzzleTriesRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref HttpApi
      RouteKey: POST /api/v1/puzzles/{puzzle_id}/tries
      Target: !Sub integrations/${AnalysisIntegration}

  PartyAnalysisRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref HttpApi
      RouteKey: GET /api/v1/parties/{code}/analysis
      Target: !Sub integrations/${AnalysisIntegration}

  PartyTriesRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref HttpApi
      RouteKey: POST /api/v1/parties/{code}/tries
      Target: !Sub integrations/${AnalysisIntegration}

  AnalysisIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref HttpApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt AnalysisFunction.Arn
      PayloadFormatVersion: "2.0"

  AnalysisPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref AnalysisFunction
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${HttpApi}/*

  AnalysisFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Description: The analysis of a decided match, a finished puzzle or a party's rounds
      CodeUri: bundles
      Handler: wordduel_functions.analysis.handler
      Role: !GetAtt AnalysisRole.Arn
      Layers: [!If [OnArm, !Ref NumpyArmLayer, !Ref NumpyX86Layer]]
      MemorySize: 1769 # one whole core
      Timeout: 28 # the gateway and CloudFront both give up at 30
      Environment:
        Variables:
          OPENBLAS_NUM_THREADS: "1"

  AnalysisRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: [!Ref LoggingPolicy, !Ref BoundsPolicy]
      Policies:
        - PolicyName: records-and-analyses
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:BatchGetItem, dynamodb:PutItem]
                Resource: !GetAtt Table.Arn

  # ---- WebSocket ----

  SocketApi:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Ref AWS::StackName
      ProtocolType: WEBSOCKET
      RouteSelectionExpression: $request.body.action

  SocketStage:
    Type: AWS::ApiGatewayV2::Stage
    DependsOn: [ConnectRoute, DisconnectRoute, MessageRoute]
    Properties:
      ApiId: !Ref SocketApi
      StageName: live
      # A Deployment resource is a snapshot, which an update would leave as it was.
      AutoDeploy: true
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref SocketMessagesPerSecond
        ThrottlingBurstLimit: !Ref SocketMessagesPerSecond
      # An open socket is billed by the minute, for up to two hours.
      RouteSettings:
        $connect:
          ThrottlingRateLimit: !FindInMap [Scales, !Ref SiteScale, NewSocketsPerSecond]
          ThrottlingBurstLimit: !Ref SocketMessagesPerSecond

  ConnectRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref SocketApi
      RouteKey: $connect
      Target: !Sub integrations/${SocketIntegration}

  DisconnectRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref SocketApi
      RouteKey: $disconnect
      Target: !Sub integrations/${SocketIntegration}

  # Every action takes this route, so that one throttle covers them all.
  MessageRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref SocketApi
      RouteKey: $default
      Target: !Sub integrations/${SocketIntegration}

  SocketIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref SocketApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${SocketFunction.Arn}/invocations

  SocketPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref SocketFunction
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/*

  SocketFunction:
    Type: AWS::Serverless::Function
    DependsOn: EventsMapping
    Metadata: {BuildMethod: makefile}
    Properties:
      Description: Every WebSocket message
      CodeUri: bundles
      Handler: wordduel_functions.websocket.handler
      Role: !GetAtt SocketRole.Arn

  SocketRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: [!Ref LoggingPolicy, !Ref RoomPolicy, !Ref BoundsPolicy]

  # ---- Timers: one execution for each deadline ----

  Timer:
    Type: AWS::Serverless::StateMachine
    Properties:
      Name: !Sub wordduel-timer-${SocketApi}
      Type: EXPRESS
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: lambda:InvokeFunction
              Resource: !GetAtt ClockFunction.Arn
            # Never the body, which holds the hidden word.
            - Effect: Allow
              Action: dynamodb:GetItem
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike: {dynamodb:LeadingKeys: ["room#*"]}
                ForAllValues:StringEquals: {dynamodb:Attributes: [pk, sk, version, deadline]}
                StringEqualsIfExists: {dynamodb:Select: SPECIFIC_ATTRIBUTES}
      # Waiting is billed and an Express execution cannot be stopped, so each one looks at its
      # room between naps, and ends once the room has moved on to another deadline.
      Definition:
        QueryLanguage: JSONata
        StartAt: Start
        States:
          Start:
            Type: Pass
            Assign: {timer: "{% $states.input %}"}
            Next: HasTimeToNap
          HasTimeToNap:
            Type: Choice
            Choices:
              # A nap, the read's time-out, the second that wake_at can be early, and one to spare.
              - {Condition: "{% $timer.due_ms - $millis() > 6000 %}", Next: Nap}
            Default: Wait
          Nap:
            Type: Wait
            Seconds: 3
            Next: ReadRoom
          # An old copy will do: a write that brings the deadline back starts its own timer.
          ReadRoom:
            Type: Task
            Resource: arn:aws:states:::dynamodb:getItem
            Arguments:
              TableName: !Ref Table
              Key: {pk: {S: "{% 'room#' & $timer.room %}"}, sk: {S: room}}
              ProjectionExpression: version, deadline
            TimeoutSeconds: 1
            # Until the version has passed, the timer's own write may yet land, and only a tick
            # can fence it. Release 1.0 stores no deadline. Judged here, as a Choice has no Catch.
            Output:
              stale: >-
                {% $exists($states.result.Item.deadline)
                and $number($states.result.Item.version.N) > $timer.version
                and $number($states.result.Item.deadline.N) != $timer.due_ms %}
            Catch:
              - {ErrorEquals: [States.ALL], Next: HasTimeToNap}
            Next: IsStale
          IsStale:
            Type: Choice
            Choices:
              - {Condition: "{% $states.input.stale %}", Next: Stale}
            Default: HasTimeToNap
          Stale:
            Type: Succeed
          Wait:
            Type: Wait
            Timestamp: "{% $timer.wake_at %}"
            Next: Tick
          Tick:
            Type: Task
            Resource: !GetAtt ClockFunction.Arn
            Arguments:
              room: "{% $timer.room %}"
              due_ms: "{% $timer.due_ms %}"
              version: "{% $timer.version %}"
              retry_count: "{% $states.context.State.RetryCount %}"
            # The longest wait (120 s, naps included), these pauses (63 s) and seven time-outs of
            # the function (105 s) fit in an Express execution's 300 s.
            Retry:
              - {ErrorEquals: [States.ALL], IntervalSeconds: 1, BackoffRate: 2, MaxAttempts: 6}
            End: true

  ClockFunction:
    Type: AWS::Serverless::Function
    DependsOn: EventsMapping
    Metadata: {BuildMethod: makefile}
    Properties:
      Description: Deadlines and bots' moves
      CodeUri: bundles
      Handler: wordduel_functions.clock.handler
      Role: !GetAtt ClockRole.Arn
      Layers: [!If [OnArm, !Ref NumpyArmLayer, !Ref NumpyX86Layer]]
      MemorySize: 1024 # A cold start makes a deadline late for a whole room.
      # Each tick starts the next, which Lambda could take for a runaway loop. A match ends.
      RecursiveLoop: Allow
      Environment:
        Variables:
          OPENBLAS_NUM_THREADS: "1"

  ClockRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: [!Ref LoggingPolicy, !Ref RoomPolicy, !Ref BoundsPolicy]

  # ---- Events: the table's stream brings each new one to its consumers ----

  ConsumersFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Description: What follows from a decided match, a finished puzzle, a party or a slow duel's move
      CodeUri: bundles
      Handler: wordduel_functions.consumers.handler
      Role: !GetAtt ConsumersRole.Arn
      Timeout: 30

  # The functions that decide matches depend on this. So an upgrade that cannot make it fails
  # before they have written anything that the earlier release could not read.
  EventsMapping:
    Type: AWS::Lambda::EventSourceMapping
    DependsOn: FailedEventsAlarm
    Properties:
      FunctionName: !Ref ConsumersFunction
      EventSourceArn: !GetAtt Table.StreamArn
      # LATEST could miss what is written while a new mapping starts to poll.
      StartingPosition: TRIM_HORIZON
      FilterCriteria:
        Filters:
          - Pattern: '{"eventName": ["INSERT"], "dynamodb": {"Keys": {"pk": {"S": [{"prefix": "event#"}]}}}}'
      BatchSize: 10
      # Or a shard runs one batch at a time, which a crowd's results outpace.
      ParallelizationFactor: 10
      FunctionResponseTypes: [ReportBatchItemFailures]
      BisectBatchOnFunctionError: true
      # Few, because later batches of the same shard wait for them.
      MaximumRetryAttempts: 3
      # A throttled function uses up no retries, and must not stay silent.
      MaximumRecordAgeInSeconds: 900
      DestinationConfig:
        OnFailure:
          Destination: !GetAtt FailedEventsQueue.Arn

  ConsumersRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: [!Ref LoggingPolicy]
      Policies:
        - PolicyName: events-and-their-effects
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:BatchGetItem, dynamodb:Query, dynamodb:PutItem, dynamodb:DeleteItem]
                Resource: !GetAtt Table.Arn
              - Effect: Allow
                Action: [dynamodb:DescribeStream, dynamodb:GetRecords, dynamodb:GetShardIterator]
                Resource: !GetAtt Table.StreamArn
              # IAM cannot narrow this one to a resource.
              - {Effect: Allow, Action: dynamodb:ListStreams, Resource: "*"}
              - Effect: Allow
                Action: sqs:SendMessage
                Resource: !GetAtt FailedEventsQueue.Arn

  FailedEventsQueue:
    Type: AWS::SQS::Queue
    Properties:
      MessageRetentionPeriod: 1209600 # 14 days, the most

  # ---- Jobs and deliveries: the stream brings each new one, and Step Functions takes it on ----

  JobsFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Description: Slow duels' deadlines, chats' mornings and deliveries' retries
      CodeUri: bundles
      Handler: wordduel_functions.jobs.handler
      Role: !GetAtt JobsRole.Arn
      Timeout: 60
      # Each job leaves the next, which Lambda could take for a runaway loop. A duel ends.
      RecursiveLoop: Allow
      Environment:
        Variables:
          # Spelled out, because the machine refers to this function, which starts it.
          JOBS_MACHINE_ARN: !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:stateMachine:wordduel-jobs-${SocketApi}
          COURIER_MACHINE_ARN: !Ref Courier
      Events:
        Sweep:
          Type: Schedule
          Properties:
            Description: Does any job whose Wait was lost
            Schedule: rate(1 hour)
            Input: '{"sweep": true}'

  # A shard takes two readers without throttling them, and this is the second.
  JobsMapping:
    Type: AWS::Lambda::EventSourceMapping
    DependsOn: [JobTimer, EventsMapping]
    Properties:
      FunctionName: !Ref JobsFunction
      EventSourceArn: !GetAtt Table.StreamArn
      StartingPosition: TRIM_HORIZON
      FilterCriteria:
        Filters:
          - Pattern: '{"eventName": ["INSERT"], "dynamodb": {"Keys": {"pk": {"S": ["jobs#all"]}}}}'
          - Pattern: '{"eventName": ["INSERT"], "dynamodb": {"Keys": {"pk": {"S": [{"prefix": "delivery#"}]}}}}'
      BatchSize: 50
      # It tries for this long. After that the sweep still does a job, but a delivery is lost.
      MaximumRecordAgeInSeconds: 21600

  JobsRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: [!Ref LoggingPolicy]
      Policies:
        - PolicyName: jobs-and-their-effects
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:BatchGetItem, dynamodb:Query, dynamodb:PutItem, dynamodb:DeleteItem]
                Resource: !GetAtt Table.Arn
              - Effect: Allow
                Action: [dynamodb:DescribeStream, dynamodb:GetRecords, dynamodb:GetShardIterator]
                Resource: !GetAtt Table.StreamArn
              - {Effect: Allow, Action: dynamodb:ListStreams, Resource: "*"}
              - Effect: Allow
                Action: states:StartExecution
                Resource:
                  - !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:stateMachine:wordduel-jobs-${SocketApi}
                  - !Ref Courier

  # Standard, which is billed by the step and can wait for a year. Executions are in flight during
  # an upgrade, so its name stays, and the function must go on reading this input.
  JobTimer:
    Type: AWS::Serverless::StateMachine
    Properties:
      Name: !Sub wordduel-jobs-${SocketApi}
      Type: STANDARD
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: lambda:InvokeFunction
              Resource: !GetAtt JobsFunction.Arn
      Definition:
        StartAt: Wait
        States:
          Wait:
            Type: Wait
            TimestampPath: $.wake_at
            Next: Do
          Do:
            Type: Task
            Resource: !GetAtt JobsFunction.Arn
            # For half an hour, which outlasts most restores. Then it is left to the sweep.
            Retry:
              - {ErrorEquals: [States.ALL], IntervalSeconds: 5, BackoffRate: 3, MaxAttempts: 6}
            End: true

  # It calls the sender, so that the stream never waits for someone else's server.
  Courier:
    Type: AWS::Serverless::StateMachine
    Properties:
      Name: !Sub wordduel-courier-${SocketApi}
      Type: EXPRESS
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: lambda:InvokeFunction
              Resource: !GetAtt DeliveriesFunction.Arn
      Definition:
        StartAt: Send
        States:
          Send:
            Type: Task
            Resource: !GetAtt DeliveriesFunction.Arn
            # These pauses (93 s) and four time-outs of the function (180 s) fit in 300 s.
            Retry:
              - {ErrorEquals: [States.ALL], IntervalSeconds: 3, BackoffRate: 5, MaxAttempts: 3}
            End: true

  DeliveriesFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Description: Web Push, and messages to groups' chats
      CodeUri: bundles
      Handler: wordduel_functions.deliveries.handler
      Role: !GetAtt DeliveriesRole.Arn
      Layers: [!If [OnArm, !Ref DeliveriesArmLayer, !Ref DeliveriesX86Layer]]
      Timeout: 45
      RecursiveLoop: Allow # It ends a chain of jobs, and must not be the one that Lambda stops.
      Environment:
        Variables:
          SITE_NAME: !Ref SiteName
          SITE_URL: !If [HasDomain, !Sub "https://${DomainName}", !Sub "https://${Distribution.DomainName}"]

  DeliveriesRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: [!Ref LoggingPolicy, !Ref BoundsPolicy]
      Policies:
        - PolicyName: deliveries-and-their-subjects
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:BatchGetItem, dynamodb:Query, dynamodb:PutItem, dynamodb:DeleteItem]
                Resource: !GetAtt Table.Arn

  # ---- The web client ----

  SiteBucket:
    Type: AWS::S3::Bucket
    Properties:
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true

  SiteBucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref SiteBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: cloudfront.amazonaws.com}
            Action: s3:GetObject
            Resource: !Sub ${SiteBucket.Arn}/*
            Condition:
              StringEquals:
                AWS:SourceArn: !Sub arn:${AWS::Partition}:cloudfront::${AWS::AccountId}:distribution/${Distribution}

  SiteAccess:
    Type: AWS::CloudFront::OriginAccessControl
    Properties:
      OriginAccessControlConfig:
        Name: !Sub wordduel-${SocketApi}
        OriginAccessControlOriginType: s3
        SigningBehavior: always
        SigningProtocol: sigv4

  # The same as wordduel_web.security_headers; a test holds them equal.
  SiteHeaders:
    Type: AWS::CloudFront::ResponseHeadersPolicy
    Properties:
      ResponseHeadersPolicyConfig:
        Name: !Sub wordduel-${SocketApi}
        SecurityHeadersConfig:
          ContentSecurityPolicy:
            Override: true
            ContentSecurityPolicy: !Sub
              - >-
                default-src 'none'; script-src 'self'; style-src 'self'; img-src ${Pictures};
                manifest-src 'self';
                connect-src 'self' wss://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix};
                base-uri 'none'; form-action 'none'; frame-ancestors ${Ancestors};
                require-trusted-types-for 'script'
              - Pictures: !If
                  - HasLogo
                  - !Join [" ", ["'self'", !Select [0, !Split ["?", !Ref LogoUrl]]]]
                  - "'self'"
                Ancestors: !If [MayBeFramed, !Join [" ", !Split [",", !Ref EmbedOrigins]], "'none'"]
          ContentTypeOptions: {Override: true}
          FrameOptions: !If [MayBeFramed, !Ref AWS::NoValue, {Override: true, FrameOption: DENY}]
          ReferrerPolicy: {Override: true, ReferrerPolicy: no-referrer}

  Distribution:
    Type: AWS::CloudFront::Distribution
    Properties:
      DistributionConfig:
        Comment: !Ref AWS::StackName
        Enabled: true
        HttpVersion: http2and3
        IPV6Enabled: true
        DefaultRootObject: index.html
        Aliases: !If [HasDomain, [!Ref DomainName], !Ref AWS::NoValue]
        ViewerCertificate: !If
          - HasDomain
          - AcmCertificateArn: !Ref CertificateArn
            SslSupportMethod: sni-only
            MinimumProtocolVersion: TLSv1.2_2021
          - CloudFrontDefaultCertificate: true
        Origins:
          - Id: site
            DomainName: !GetAtt SiteBucket.RegionalDomainName
            OriginAccessControlId: !GetAtt SiteAccess.Id
            S3OriginConfig: {OriginAccessIdentity: ""}
          - Id: api
            DomainName: !Sub ${HttpApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}
            CustomOriginConfig: {OriginProtocolPolicy: https-only, OriginSSLProtocols: [TLSv1.2]}
        DefaultCacheBehavior:
          TargetOriginId: site
          ViewerProtocolPolicy: redirect-to-https
          Compress: true
          # CachingOptimized. It keeps the no-cache page for one second, so nothing is invalidated.
          CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6
          ResponseHeadersPolicyId: !Ref SiteHeaders
        CacheBehaviors:
          - PathPattern: /api/*
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad # CachingDisabled
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac # AllViewerExceptHostHeader
            ResponseHeadersPolicyId: !Ref SiteHeaders
        # CloudFront keeps these errors for 10 s by default, and one player's is not another's.
        CustomErrorResponses:
          - {ErrorCode: 404, ErrorCachingMinTTL: 0}
          - {ErrorCode: 500, ErrorCachingMinTTL: 0}
          - {ErrorCode: 502, ErrorCachingMinTTL: 0}
          - {ErrorCode: 503, ErrorCachingMinTTL: 0}
          - {ErrorCode: 504, ErrorCachingMinTTL: 0}

  SiteFiles:
    Type: Custom::SiteFiles
    # A new client is published only once the server that it talks to is in place.
    DependsOn: [RestFunction, AnalysisFunction, SocketFunction, ClockFunction]
    Properties:
      ServiceToken: !GetAtt SiteFunction.Arn
      ServiceTimeout: "300"
      Bucket: !Ref SiteBucket
      SiteUrl: !If [HasDomain, !Sub "https://${DomainName}", !Sub "https://${Distribution.DomainName}"]
      SiteName: !Ref SiteName
      AccentColor: !Ref AccentColor
      LogoUrl: !Ref LogoUrl
      # The layer's ARN changes with its content, and that is what asks for a new upload.
      Release: !Ref WebLayer

  SiteFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Description: Uploads the web client on deploy, and empties its bucket on delete
      CodeUri: bundles
      Handler: wordduel_functions.site.handler
      Role: !GetAtt SiteRole.Arn
      Layers: [!Ref WebLayer]
      Timeout: 240

  SiteRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: [!Ref LoggingPolicy]
      Policies:
        - PolicyName: site-files
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [s3:PutObject, s3:DeleteObject]
                Resource: !Sub ${SiteBucket.Arn}/*
              - Effect: Allow
                Action: s3:ListBucket
                Resource: !GetAtt SiteBucket.Arn

  # ---- Logs, alarms and the dashboard ----

  # One group for every function, so that one query follows a room through all of them.
  LogGroup:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /wordduel/${AWS::StackName}
      RetentionInDays: !Ref LogRetentionDays

  # Not encrypted: CloudWatch cannot publish through SNS's AWS-managed key, and alarms hold no secret.
  AlarmTopic:
    Type: AWS::SNS::Topic

  AlarmSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasEmail
    Properties:
      TopicArn: !Ref AlarmTopic
      Protocol: email
      Endpoint: !Ref AlarmEmail

  FaultsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}-Faults
      AlarmDescription: Players are told to try again because something failed. See docs/aws.md.
      AlarmActions: [!Ref AlarmTopic]
      Namespace: WordDuel
      MetricName: Faults
      Dimensions: [{Name: service, Value: !Ref AWS::StackName}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 4
      TreatMissingData: notBreaching

  RestErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}-RestErrors
      AlarmDescription: The rest function crashed or timed out. See docs/aws.md.
      AlarmActions: [!Ref AlarmTopic]
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref RestFunction}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching

  SocketErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}-SocketErrors
      AlarmDescription: The socket function crashed or timed out. See docs/aws.md.
      AlarmActions: [!Ref AlarmTopic]
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref SocketFunction}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching

  AnalysisErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}-AnalysisErrors
      AlarmDescription: The analysis function crashed or timed out. See docs/aws.md.
      AlarmActions: [!Ref AlarmTopic]
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref AnalysisFunction}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching

  FailedTimersAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}-FailedTimers
      AlarmDescription: The clock function failed on every retry. See docs/aws.md.
      AlarmActions: [!Ref AlarmTopic]
      Namespace: AWS/States
      MetricName: ExecutionsFailed
      Dimensions: [{Name: StateMachineArn, Value: !Ref Timer}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching

  TimedOutTimersAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}-TimedOutTimers
      AlarmDescription: A timer ran past five minutes, and was ended. See docs/aws.md.
      AlarmActions: [!Ref AlarmTopic]
      Namespace: AWS/States
      MetricName: ExecutionsTimedOut
      Dimensions: [{Name: StateMachineArn, Value: !Ref Timer}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching

  LateTimersAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}-LateTimers
      AlarmDescription: One timer in ten has been over 2 s late for 15 minutes. See docs/aws.md.
      AlarmActions: [!Ref AlarmTopic]
      Namespace: WordDuel
      MetricName: TimerLateness
      Dimensions: [{Name: service, Value: !Ref AWS::StackName}]
      ExtendedStatistic: p90
      Period: 300
      EvaluationPeriods: 3
      ComparisonOperator: GreaterThanThreshold
      Threshold: 2000
      TreatMissingData: notBreaching

  FailedEventsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}-FailedEvents
      AlarmDescription: Matches are missing from lists and ratings until a replay. See docs/aws.md.
      AlarmActions: [!Ref AlarmTopic]
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{Name: QueueName, Value: !GetAtt FailedEventsQueue.QueueName}]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching

  # A third of MaximumRecordAgeInSeconds, after which events are given up on.
  LateEventsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}-LateEvents
      AlarmDescription: Lists and ratings are over five minutes behind. See docs/aws.md.
      AlarmActions: [!Ref AlarmTopic]
      Namespace: AWS/Lambda
      MetricName: IteratorAge
      Dimensions: [{Name: FunctionName, Value: !Ref ConsumersFunction}]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 300000
      TreatMissingData: notBreaching

  FailedJobsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}-FailedJobs
      AlarmDescription: A job failed on every retry, and waits for the hourly sweep. See docs/aws.md.
      AlarmActions: [!Ref AlarmTopic]
      Namespace: AWS/States
      MetricName: ExecutionsFailed
      Dimensions: [{Name: StateMachineArn, Value: !Ref JobTimer}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching

  LateJobsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}-LateJobs
      AlarmDescription: New jobs and deliveries are over five minutes behind. See docs/aws.md.
      AlarmActions: [!Ref AlarmTopic]
      Namespace: AWS/Lambda
      MetricName: IteratorAge
      Dimensions: [{Name: FunctionName, Value: !Ref JobsFunction}]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 300000
      TreatMissingData: notBreaching

  FailedDeliveriesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}-FailedDeliveries
      AlarmDescription: The deliveries function failed on every retry. See docs/aws.md.
      AlarmActions: [!Ref AlarmTopic]
      Namespace: AWS/States
      MetricName: ExecutionsFailed
      Dimensions: [{Name: StateMachineArn, Value: !Ref Courier}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching

  SiteBusyAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}-SiteBusy
      AlarmDescription: The site has reached a bound, and is turning new play away. See docs/aws.md.
      AlarmActions: [!Ref AlarmTopic]
      Namespace: WordDuel
      MetricName: SiteBusy
      Dimensions: [{Name: service, Value: !Ref AWS::StackName}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching

  FunctionThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}-FunctionThrottles
      AlarmDescription: Lambda is out of concurrency, which the account shares. See docs/aws.md.
      AlarmActions: [!Ref AlarmTopic]
      Namespace: AWS/Lambda
      MetricName: Throttles
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching

  TableThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}-TableThrottles
      AlarmDescription: DynamoDB is turning writes away. See docs/aws.md.
      AlarmActions: [!Ref AlarmTopic]
      Namespace: AWS/DynamoDB
      MetricName: WriteThrottleEvents
      Dimensions: [{Name: TableName, Value: !Ref Table}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching

  SocketThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}-SocketThrottles
      AlarmDescription: The WebSocket gateway is turning requests away. See docs/aws.md.
      AlarmActions: [!Ref AlarmTopic]
      Namespace: AWS/ApiGateway
      MetricName: ClientError
      Dimensions: [{Name: ApiId, Value: !Ref SocketApi}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 100
      TreatMissingData: notBreaching

  BudgetStack:
    Type: AWS::CloudFormation::Stack
    Condition: HasBudget
    Properties:
      TemplateURL: budget.yaml
      Parameters:
        MonthlyBudgetUsd: !Ref MonthlyBudgetUsd
        AlarmEmail: !Ref AlarmEmail

  Dashboard:
    Type: AWS::CloudWatch::Dashboard
    Properties:
      DashboardName: !Sub ${AWS::StackName}-${AWS::Region}
      DashboardBody: !Sub |
        {"widgets": [
          {"type": "alarm", "width": 24, "height": 3, "properties": {"alarms": [
            "${FaultsAlarm.Arn}", "${RestErrorsAlarm.Arn}", "${SocketErrorsAlarm.Arn}",
            "${AnalysisErrorsAlarm.Arn}", "${FailedTimersAlarm.Arn}", "${LateTimersAlarm.Arn}",
            "${TimedOutTimersAlarm.Arn}", "${FailedEventsAlarm.Arn}", "${LateEventsAlarm.Arn}", "${SiteBusyAlarm.Arn}",
            "${FailedJobsAlarm.Arn}", "${LateJobsAlarm.Arn}", "${FailedDeliveriesAlarm.Arn}",
            "${FunctionThrottlesAlarm.Arn}", "${TableThrottlesAlarm.Arn}", "${SocketThrottlesAlarm.Arn}"]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Players a day", "region": "${AWS::Region}", "start": "-P30D", "period": 86400, "liveData": true, "stat": "Sum", "metrics": [
              ["WordDuel", "Players", "service", "${AWS::StackName}"],
              ["WordDuel", "NewPlayers", "service", "${AWS::StackName}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Matches a day", "region": "${AWS::Region}", "start": "-P30D", "period": 86400, "liveData": true, "stacked": true, "metrics": [
              [{"id": "matches", "expression": "SEARCH('{WordDuel,language,mode,service} MetricName=\"Matches\" service=\"${AWS::StackName}\"', 'Sum', 86400)"}]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Puzzles and parties a day", "region": "${AWS::Region}", "start": "-P30D", "period": 86400, "liveData": true, "stat": "Sum", "metrics": [
              ["WordDuel", "Puzzles", "service", "${AWS::StackName}"],
              ["WordDuel", "Parties", "service", "${AWS::StackName}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Play", "region": "${AWS::Region}", "stat": "Sum", "metrics": [
              ["WordDuel", "RoomsCreated", "service", "${AWS::StackName}"],
              ["WordDuel", "MatchesFinished", "service", "${AWS::StackName}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Traffic", "region": "${AWS::Region}", "stat": "Sum", "metrics": [
              ["AWS/ApiGateway", "Count", "ApiId", "${HttpApi}"],
              ["AWS/ApiGateway", "ConnectCount", "ApiId", "${SocketApi}"],
              ["AWS/ApiGateway", "MessageCount", "ApiId", "${SocketApi}"],
              ["AWS/States", "ExecutionsStarted", "StateMachineArn", "${Timer}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Timer lateness (ms)", "region": "${AWS::Region}", "stat": "p50", "metrics": [
              ["WordDuel", "TimerLateness", "service", "${AWS::StackName}"],
              ["WordDuel", "TimerLateness", "service", "${AWS::StackName}", {"stat": "p90"}],
              ["WordDuel", "TimerLateness", "service", "${AWS::StackName}", {"stat": "Maximum"}]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Function errors", "region": "${AWS::Region}", "stat": "Sum", "metrics": [
              ["AWS/Lambda", "Errors", "FunctionName", "${RestFunction}", {"label": "rest"}],
              ["AWS/Lambda", "Errors", "FunctionName", "${SocketFunction}", {"label": "socket"}],
              ["AWS/Lambda", "Errors", "FunctionName", "${ClockFunction}", {"label": "clock"}],
              ["AWS/Lambda", "Errors", "FunctionName", "${ConsumersFunction}", {"label": "consumers"}],
              ["AWS/Lambda", "Errors", "FunctionName", "${JobsFunction}", {"label": "jobs"}],
              ["AWS/Lambda", "Errors", "FunctionName", "${DeliveriesFunction}", {"label": "deliveries"}],
              ["AWS/Lambda", "Errors", "FunctionName", "${AnalysisFunction}", {"label": "analysis"}]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Faults and refusals", "region": "${AWS::Region}", "stat": "Sum", "metrics": [
              ["WordDuel", "Faults", "service", "${AWS::StackName}"],
              ["WordDuel", "SiteBusy", "service", "${AWS::StackName}"],
              ["AWS/States", "ExecutionsFailed", "StateMachineArn", "${Timer}"],
              ["AWS/ApiGateway", "4xx", "ApiId", "${HttpApi}"],
              ["AWS/ApiGateway", "5xx", "ApiId", "${HttpApi}"],
              ["AWS/ApiGateway", "ClientError", "ApiId", "${SocketApi}"],
              ["AWS/ApiGateway", "ExecutionError", "ApiId", "${SocketApi}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Function duration, p99 (ms)", "region": "${AWS::Region}", "stat": "p99", "metrics": [
              ["AWS/Lambda", "Duration", "FunctionName", "${RestFunction}", {"label": "rest"}],
              ["AWS/Lambda", "Duration", "FunctionName", "${SocketFunction}", {"label": "socket"}],
              ["AWS/Lambda", "Duration", "FunctionName", "${ClockFunction}", {"label": "clock"}],
              ["AWS/Lambda", "Duration", "FunctionName", "${ConsumersFunction}", {"label": "consumers"}],
              ["AWS/Lambda", "Duration", "FunctionName", "${JobsFunction}", {"label": "jobs"}],
              ["AWS/Lambda", "Duration", "FunctionName", "${DeliveriesFunction}", {"label": "deliveries"}],
              ["AWS/Lambda", "Duration", "FunctionName", "${AnalysisFunction}", {"label": "analysis"}]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Function throttles", "region": "${AWS::Region}", "stat": "Sum", "metrics": [
              ["AWS/Lambda", "Throttles", "FunctionName", "${RestFunction}", {"label": "rest"}],
              ["AWS/Lambda", "Throttles", "FunctionName", "${SocketFunction}", {"label": "socket"}],
              ["AWS/Lambda", "Throttles", "FunctionName", "${ClockFunction}", {"label": "clock"}],
              ["AWS/Lambda", "Throttles", "FunctionName", "${ConsumersFunction}", {"label": "consumers"}],
              ["AWS/Lambda", "Throttles", "FunctionName", "${JobsFunction}", {"label": "jobs"}],
              ["AWS/Lambda", "Throttles", "FunctionName", "${DeliveriesFunction}", {"label": "deliveries"}],
              ["AWS/Lambda", "Throttles", "FunctionName", "${AnalysisFunction}", {"label": "analysis"}]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Concurrent functions, whole account", "region": "${AWS::Region}", "stat": "Maximum", "metrics": [
              ["AWS/Lambda", "ConcurrentExecutions"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Table", "region": "${AWS::Region}", "stat": "Sum", "metrics": [
              ["AWS/DynamoDB", "ConsumedReadCapacityUnits", "TableName", "${Table}"],
              ["AWS/DynamoDB", "ConsumedWriteCapacityUnits", "TableName", "${Table}"],
              ["AWS/DynamoDB", "ReadThrottleEvents", "TableName", "${Table}"],
              ["AWS/DynamoDB", "WriteThrottleEvents", "TableName", "${Table}"]]}}
        ]}

Outputs:
  SiteUrl:
    Description: Where people play
    Value: !If [HasDomain, !Sub "https://${DomainName}", !Sub "https://${Distribution.DomainName}"]
  ApiUrl:
    Description: The REST API without CloudFront in front; its routes are under /api/v1
    Value: !If
      - OnAws
      - !GetAtt HttpApi.ApiEndpoint
      - !Sub http://${EmulatorAddress}/_aws/execute-api/${HttpApi}/$default
  SocketUrl:
    Description: The WebSocket API
    Value: !If
      - OnAws
      - !Sub wss://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/live
      - !Sub ws://${EmulatorAddress}/_aws/execute-api/${SocketApi}/live
  CloudFrontDomain:
    Description: What DomainName's DNS record must point to
    Value: !GetAtt Distribution.DomainName
  SiteBucketName:
    Description: The web client's files, and any of your own, such as those for app links
    Value: !Ref SiteBucket
  DashboardUrl:
    Description: Alarms and graphs
    Value: !Sub https://console.aws.amazon.com/cloudwatch/home?region=${AWS::Region}#dashboards:name=${Dashboard}
  LogGroupName:
    Description: Every function's log
    Value: !Ref LogGroup
  AlarmTopicArn:
    Description: The SNS topic that alarms are published to
    Value: !Ref AlarmTopic
  FailedEventsQueueUrl:
    Description: Where the stream reports the events that it gave up on
    Value: !Ref FailedEventsQueue
  TimerArn:
    Description: The state machine that fires deadlines
    Value: !Ref Timer
  TableName:
    Description: Rooms, guests and match records
    Value: !Ref Table
